import type { JSX } from 'preact';
import { DataTable } from '../../../../kit/widgets/data-table';
import { unitsOf } from '../../analysis/explain';
import { binFilledBy, binsEmptiedBy } from '../../analysis/flows';
import type { Bin } from '../../model/plant';
import { useDesk } from '../desk';
import { standingText } from '../text/whereabouts';
import type { FlowNode } from './flow-layout';

/** The process chart with a row for each activity, in the chart's order from top to bottom. */
export function FlowTable({ nodes }: { nodes: FlowNode[] }): JSX.Element {
  const { factory, state, standings, phase } = useDesk();
  const stock = (bin: Bin): string => `${bin.station.name} (${unitsOf(bin, state.stocks[bin.index].units)})`;
  const depthOf = (bin: Bin): number => nodes.find((node) => 'bin' in node && node.bin === bin)?.y ?? 0;
  const rows = standings
    .map((standing) => ({ standing, from: binsEmptiedBy(standing.activity), to: binFilledBy(standing.activity) }))
    .sort((a, b) => Math.max(0, ...a.from.map(depthOf)) - Math.max(0, ...b.from.map(depthOf)))
    .map(({ standing, from, to }) => [
      standing.activity.name,
      standing.activity.kind === 'purchase' ? 'A supplier' : from.map(stock).join(', ') || 'Nothing',
      to ? stock(to) : 'The customer',
      phase === 'setup' ? 'Not started' : standingText(factory, standing),
    ]);
  return <DataTable wordy label="Process chart" columns={['Activity', 'Takes from', 'Brings to', 'Now']} rows={rows} />;
}
