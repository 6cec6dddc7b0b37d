import type { JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { figure } from '../format';
import { ChartLegend, ChartReadout } from './chart-legend';
import { looksOf, xExtent, type Extent, type Look } from './chart-looks';
import { dataOf, optionsOf } from './chart-plot';
import { CHART_COLOURS, type ChartMarker, type ChartProps } from './chart-spec';
import { summaryOf } from './chart-summary';
import { ChartTable } from './chart-table';
import { AsTable } from './data-table';
import { textScale } from './text-scale';
import './chart.css';

export type { ChartAxis, ChartColour, ChartMarker, ChartProps, ChartSeries } from './chart-spec';

const DEFAULT_HEIGHT = 180;
const LABEL_ROWS = 3;

/** Where the plotted area lies: its sides in per cent of the width, which survives printing, and its height in pixels. */
interface Area {
  left: number;
  width: number;
  top: number;
  height: number;
}

function areaOf({ bbox, width }: uPlot): Area {
  const across = (pixels: number): number => (100 * pixels) / uPlot.pxRatio / width;
  const { pxRatio } = uPlot;
  return { left: across(bbox.left), width: across(bbox.width), top: bbox.top / pxRatio, height: bbox.height / pxRatio };
}

/** Keeps a plot in the host, and makes a new one only when the look of its series or axes changes. */
function usePlot(
  host: RefObject<HTMLElement | null>,
  props: ChartProps,
  looks: Look[],
  scale: number,
): Area | undefined {
  const { series, x, y, width } = props;
  const height = scale * (props.height ?? DEFAULT_HEIGHT);
  const current = useRef(props);
  current.current = props;
  const plot = useRef<uPlot | undefined>(undefined);
  const [area, setArea] = useState<Area>();
  const design = JSON.stringify([looks, width, height, [x, y].map((axis) => [axis?.title, axis?.steps, axis?.whole])]);

  useLayoutEffect(() => {
    const element = host.current!;
    const size = (): { width: number; height: number } => ({ width: width ?? (element.clientWidth || 320), height });
    const options = optionsOf(() => current.current, looks, scale);
    const hooks = { ...options.hooks, setSize: [(sized: uPlot) => setArea(areaOf(sized))] };
    const made = new uPlot({ ...options, ...size(), hooks }, dataOf(series), element);
    plot.current = made;
    const fit = (): void => {
      if (size().width !== made.width) made.batch(() => made.setSize(size()));
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    // Observers do not run while a page is laid out for the printer.
    const printing = matchMedia('print');
    printing.addEventListener('change', fit);
    void document.fonts.ready.then(() => plot.current === made && made.redraw(false));
    return () => {
      printing.removeEventListener('change', fit);
      observer.disconnect();
      plot.current = undefined;
      made.destroy();
    };
  }, [design]);

  useLayoutEffect(() => plot.current?.setData(dataOf(series)), [series, ...xExtent(props), y?.min, y?.max]);
  return area;
}

function Markers({ markers, extent }: { markers: readonly ChartMarker[]; extent: Extent }): JSX.Element {
  const [min, max] = extent;
  const shown = markers.filter(({ x }) => x >= min && x <= max).sort((a, b) => a.x - b.x);
  let [row, lastLabelled] = [0, -Infinity];
  return (
    <>
      {shown.map(({ x, label, colour = 'ink', dashed }, index) => {
        const share = (x - min) / (max - min);
        // A label close to the one before it drops a row.
        if (label)
          [row, lastLabelled] = [share - lastLabelled < 0.05 * (label.length + 1) ? (row + 1) % LABEL_ROWS : 0, share];
        return (
          <div
            key={index}
            class={`chart-marker${dashed ? ' dashed' : ''}${share > 0.7 ? ' flipped' : ''}`}
            style={{ left: `${100 * share}%`, color: CHART_COLOURS[colour] }}
          >
            {label && <span style={{ top: `${1.3 * row}em` }}>{label}</span>}
          </div>
        );
      })}
    </>
  );
}

/** A chart that fits its container. Keep `series` the same array while only the markers move, and nothing is redrawn. */
export function Chart(props: ChartProps): JSX.Element {
  const { title, hideTitle, series, markers = [], x, y, width, height = DEFAULT_HEIGHT, onPick } = props;
  const id = useId();
  const host = useRef<HTMLDivElement>(null);
  const looks = looksOf(series);
  const [scale] = useState(() => (width === undefined ? textScale() : 1));
  const area = usePlot(host, props, looks, scale);
  const extent = xExtent(props);
  /** From 0 to 1 across the plotted area. */
  const [hover, setHover] = useState<number>();
  const xAt = (share: number): number => extent[0] + share * (extent[1] - extent[0]);
  const shareOf = ({ currentTarget, clientX }: MouseEvent & { currentTarget: HTMLElement }): number => {
    const box = currentTarget.getBoundingClientRect();
    return Math.min(1, Math.max(0, (clientX - box.left) / box.width));
  };

  return (
    <figure class="chart" aria-labelledby={id} style={{ width: width && `${width}px` }}>
      <figcaption id={id} class={hideTitle ? 'visually-hidden' : 'chart-title'}>
        {title}
      </figcaption>
      <div
        class="chart-canvas"
        role="img"
        aria-label={`${title}. ${summaryOf(props)}`}
        style={{ height: `${scale * height}px` }}
      >
        <div ref={host} />
        {area && (
          <div
            class={onPick ? 'chart-area pickable' : 'chart-area'}
            style={{ left: `${area.left}%`, width: `${area.width}%`, top: `${area.top}px`, height: `${area.height}px` }}
            onClick={(event) => onPick?.(xAt(shareOf(event)))}
            onPointerMove={(event) => setHover(shareOf(event))}
            onPointerLeave={() => setHover(undefined)}
          >
            <Markers markers={markers} extent={extent} />
            {hover !== undefined && (
              <div class={hover > 0.6 ? 'chart-hover flipped' : 'chart-hover'} style={{ left: `${100 * hover}%` }}>
                <div class="chart-readout">
                  <b>{(x?.format ?? figure)(x?.whole ? Math.round(xAt(hover)) : xAt(hover))}</b>
                  <ChartReadout series={series} looks={looks} pointer={xAt(hover)} y={y} />
                </div>
              </div>
            )}
          </div>
        )}
      </div>
      {(series.length > 1 || series[0]?.band) && <ChartLegend series={series} looks={looks} />}
      {width === undefined && <AsTable of={title}>{() => <ChartTable {...props} />}</AsTable>}
    </figure>
  );
}
