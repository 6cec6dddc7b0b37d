/** How a chart's series are told apart, and the extent of its axes. */
import { CHART_COLOURS, type ChartAxis, type ChartProps, type ChartSeries, type PointShape } from './chart-spec';

/** SVG paths about the origin, for the canvas and the legend alike. */
export const SHAPES: Record<PointShape, string> = {
  circle: 'M-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0',
  square: 'M-3-3h6v6h-6z',
  diamond: 'M0-4.3L4.3 0 0 4.3-4.3 0z',
  triangle: 'M0-4.2L4.2 3.3h-8.4z',
  cross: 'M-3-4.6L0-1.6 3-4.6 4.6-3 1.6 0 4.6 3 3 4.6 0 1.6-3 4.6-4.6 3-1.6 0-4.6-3z',
};
const SHAPE_ORDER: PointShape[] = ['circle', 'square', 'triangle', 'diamond', 'cross'];
const COLOUR_ORDER = Object.values(CHART_COLOURS);

export interface Look {
  kind: NonNullable<ChartSeries['kind']>;
  colour: string;
  dashed: boolean;
  shape: PointShape | undefined;
  /** The shape marks only a few points along the line. */
  sparse: boolean;
}

const isLine = ({ kind = 'line' }: ChartSeries): boolean => kind === 'line' || kind === 'step';

export function looksOf(series: readonly ChartSeries[]): Look[] {
  return series.map((one, index) => {
    const { kind = 'line', dashed = false } = one;
    const alike = series.filter((other) =>
      isLine(one) ? isLine(other) && (other.dashed ?? false) === dashed : other.kind === kind,
    );
    const needsShape = kind === 'points' || alike.length > 1;
    return {
      kind,
      dashed,
      colour: one.colour ? CHART_COLOURS[one.colour] : COLOUR_ORDER[index % COLOUR_ORDER.length],
      shape: one.shape ?? (needsShape ? SHAPE_ORDER[alike.indexOf(one) % SHAPE_ORDER.length] : undefined),
      sparse: isLine(one) && one.shape === undefined,
    };
  });
}

export type Extent = [min: number, max: number];

function extentOf(lists: readonly (readonly (number | null)[])[]): Extent {
  let [min, max] = [Infinity, -Infinity];
  for (const value of lists.flat()) {
    if (value === null || !Number.isFinite(value)) continue;
    [min, max] = [Math.min(min, value), Math.max(max, value)];
  }
  return min > max ? [0, 1] : [min, max];
}

function within(axis: ChartAxis | undefined, [low, high]: Extent, margin: number): Extent {
  const min = axis?.min ?? (low >= 0 ? Math.max(0, low - margin) : low - margin);
  const max = axis?.max ?? high + margin;
  return [min, max > min ? max : min + 1];
}

export function xExtent({ series, markers = [], x }: ChartProps): Extent {
  const [low, high] = extentOf([...series.map((one) => one.x), markers.map((marker) => marker.x)]);
  const bars = series.find(({ kind }) => kind === 'bars');
  if (!bars) return within(x, [low, high], 0);
  const halfBar = 0.6 * ((high - low) / Math.max(1, bars.x.length - 1) || 1);
  return within(x, [low - halfBar, high + halfBar], 0);
}

export function yExtent({ series, y }: ChartProps): Extent {
  const lists = series.flatMap((one) => [
    one.y,
    one.band?.low ?? [],
    one.band?.high ?? [],
    one.kind === 'bars' ? [0] : [],
  ]);
  const [low, high] = extentOf(lists);
  return within(y, [low, high], 0.07 * (high - (y?.min ?? low) || Math.abs(high)));
}
