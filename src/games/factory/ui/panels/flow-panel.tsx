import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised } from '../../../../kit/format';
import { AsTable } from '../../../../kit/widgets/data-table';
import { Scroller } from '../../../../kit/widgets/scroller';
import { explainStanding } from '../../analysis/explain';
import { isBrokenDown } from '../../analysis/stalls';
import type { Station } from '../../model/plant';
import { useDesk, type Desk } from '../desk';
import { SYMBOL, layOutFlow, type FlowArrow, type FlowNode } from './flow-layout';
import { FlowTable } from './flow-table';
import './flow.css';

type Shape = 'square' | 'triangle' | 'circle';

const HALF = SYMBOL / 2;
/** Letters that fit beside a symbol. */
const CAPTION_LETTERS = 14;

const clipped = (text: string): string =>
  text.length > CAPTION_LETTERS ? `${text.slice(0, CAPTION_LETTERS - 1)}…` : text;

function Outline({ shape }: { shape: Shape }): JSX.Element {
  if (shape === 'circle') return <circle class="symbol circle" r={HALF} />;
  if (shape === 'triangle')
    return <path class="symbol triangle" d={`M${-HALF - 2} ${-HALF + 1}H${HALF + 2}L0 ${HALF + 1}z`} />;
  return <rect class="symbol square" x={-HALF + 1} y={-HALF + 1} width={SYMBOL - 2} height={SYMBOL - 2} rx={2} />;
}

interface Caption {
  shape: Shape;
  count: number;
  title: string;
  station: Station;
  status?: string;
}

function captionOf({ factory, state, standings, phase }: Desk, node: FlowNode): Caption {
  if ('bin' in node) {
    const { station, part, index } = node.bin;
    const shape = station.spec.kind === 'storage' ? 'triangle' : 'square';
    return { shape, count: state.stocks[index].units, title: capitalised(part.plural), station };
  }
  const { name, index, machine } = node.operation;
  const status = phase === 'setup' ? undefined : explainStanding(factory, standings[index]).text;
  return { shape: 'circle', count: standings[index].running, title: name, station: machine.station, status };
}

function Node({ node }: { node: FlowNode }): JSX.Element {
  const desk = useDesk();
  const { inspect } = desk;
  const { shape, count, title, station, status } = captionOf(desk, node);
  // It begins with the words on show, in their order, so that it can be called by voice.
  const label = `${count} ${title}, ${station.name}${status === undefined ? '' : `: ${status}`}`;
  const open = (): void => inspect({ kind: 'station', index: station.index });
  return (
    <g>
      {/* The tooltip stands outside the button, whose content is only the words on show. */}
      <title>{label}</title>
      <g
        class="flow-node"
        transform={`translate(${node.x} ${node.y})`}
        role="button"
        tabindex={0}
        aria-label={label}
        onClick={open}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' && event.key !== ' ') return;
          event.preventDefault();
          open();
        }}
      >
        <Outline shape={shape} />
        <text class="count" y={shape === 'triangle' ? -2 : 4}>
          {count < 10_000 ? count : `${Math.round(count / 1000)}k`}{' '}
        </text>
        <text class="title" x={HALF + 3} y={0}>
          {clipped(title)}{' '}
        </text>
        <text x={HALF + 3} y={12}>
          {clipped(station.name)}
        </text>
      </g>
    </g>
  );
}

function Arrow({ activity, points }: FlowArrow): JSX.Element {
  const { factory, standings, phase } = useDesk();
  const standing = standings[activity.index];
  const stopped = (standing.stuck && phase !== 'setup') || isBrokenDown(factory, standing);
  const style = stopped ? 'stuck' : standing.running > 0 ? 'moving' : 'still';
  return (
    <polyline
      class={`flow-arrow ${style}`}
      points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
      marker-end="url(#flow-head)"
    />
  );
}

export function FlowPanel(): JSX.Element {
  const { plant } = useDesk();
  const { width, height, nodes, arrows } = useMemo(() => layOutFlow(plant), [plant]);
  return (
    <>
      <h2>Process chart</h2>
      <p class="aside">
        Squares are stations and triangles are storage, with their stock. Circles are operations, with batches under
        way. A thick arrow is moving; a dashed one is stuck or broken down.
      </p>
      <AsTable of="Process chart">{() => <FlowTable nodes={nodes} />}</AsTable>
      <Scroller label="Process chart">
        <svg
          class="flow"
          viewBox={`0 0 ${width} ${height}`}
          style={{ maxWidth: `${(width * 1.15) / 16}rem`, minWidth: `${(width * 0.8) / 16}rem` }}
        >
          <marker
            id="flow-head"
            markerUnits="userSpaceOnUse"
            markerWidth={8}
            markerHeight={8}
            refX={6}
            refY={4}
            orient="auto"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {arrows.map((arrow, index) => (
            <Arrow key={index} {...arrow} />
          ))}
          {nodes.map((node, index) => (
            <Node key={index} node={node} />
          ))}
        </svg>
      </Scroller>
    </>
  );
}
