/** What a chart shows, in a few sentences. */
import { counted, figure } from '../format';
import { extremesOf, pointsOf, turnsOf, type Point } from './chart-shape';
import type { ChartProps, ChartSeries } from './chart-spec';

const meanOf = (points: Point[]): number => points.reduce((total, { y }) => total + y, 0) / points.length;

/** Each value counts for as long as it holds. */
function meanAlong(points: Point[], stepped: boolean): number {
  const area = points.slice(1).reduce((total, to, index) => {
    const from = points[index];
    return total + (to.x - from.x) * (stepped ? from.y : (from.y + to.y) / 2);
  }, 0);
  const length = points[points.length - 1].x - points[0].x;
  return length > 0 ? area / length : meanOf(points);
}

function describe(series: ChartSeries, axes: Pick<ChartProps, 'x' | 'y'>): string {
  const { kind, meaning } = series;
  const [place, value] = [axes.x?.format ?? figure, axes.y?.format ?? figure];
  const points = pointsOf(series);
  if (points.length === 0) return 'nothing yet';
  if (meaning !== undefined) return `at ${counted(points.length, 'value')}`;
  const [lowest, highest] = extremesOf(points);
  const [low, high] = [value(lowest.y), value(highest.y)];
  if (points.length === 1) return `${low} at ${place(lowest.x)}`;
  // Marks stand each for itself, so the first and the last mean nothing.
  if (kind === 'points' || kind === 'bars') {
    const spread = low === high ? `all ${low}` : `mean ${value(meanOf(points))}, lowest ${low}, highest ${high}`;
    return `${counted(points.length, 'value')}, ${spread}`;
  }
  if (low === high) return `${low} throughout`;
  const ends = [points[0], points[points.length - 1]].map(({ y }) => value(y));
  const { peaks, troughs } = turnsOf(points);
  const cycles = peaks.length > 1;
  const course = cycles
    ? `rises and falls ${figure(peaks.length)} times, between about ${value(meanOf(troughs))} and ${value(meanOf(peaks))}`
    : `from ${ends[0]} to ${ends[1]}`;
  return [
    course,
    (cycles || kind === 'step') && `mean ${value(meanAlong(points, kind === 'step'))}`,
    (cycles || !ends.includes(low)) && `lowest ${low} at ${place(lowest.x)}`,
    (cycles || !ends.includes(high)) && `highest ${high} at ${place(highest.x)}`,
    cycles && `ending at ${ends[1]}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function summaryOf({ series, markers = [], summary, x, y }: ChartProps): string {
  if (summary !== undefined) return summary;
  const lines = series.map((one) => `${one.label}: ${describe(one, { x, y })}.`);
  const marked = markers.flatMap((one) => (one.label ? `${one.label} at ${(x?.format ?? figure)(one.x)}` : []));
  return [...lines, ...(marked.length > 0 ? [`Marked: ${marked.join('; ')}.`] : [])].join(' ');
}
