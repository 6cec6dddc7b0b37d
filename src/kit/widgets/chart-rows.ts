/** A chart's figures as the rows of a table. */
import { figure } from '../format';
import { extremesOf, heightOf, pointsOf, turnsOf } from './chart-shape';
import type { ChartProps, ChartSeries } from './chart-spec';

/** More rows than this are a chore to hear. */
export const FEW_ROWS = 25;
const LEAST_SPREAD = 6;

const isMarked = ({ kind, shape }: ChartSeries): boolean => kind === 'points' || kind === 'bars' || shape !== undefined;

/** Every x at which a series has a value. */
export function everyX(series: readonly ChartSeries[]): number[] {
  return [...new Set(series.flatMap(({ x }) => x))].sort((a, b) => a - b);
}

/** Each line's lowest and highest, and the peaks and troughs of the tallest, which is the one that the eye follows. */
function landmarks(lines: ChartSeries[]): number[] {
  const drawn = lines.map(pointsOf).filter((points) => points.length > 0);
  if (drawn.length === 0) return [];
  const { peaks, troughs } = turnsOf(drawn.reduce((a, b) => (heightOf(b) > heightOf(a) ? b : a)));
  return [...drawn.flatMap(extremesOf), ...peaks.slice(0, FEW_ROWS), ...troughs.slice(0, FEW_ROWS)].map(({ x }) => x);
}

/** Every mark and bar, the lines' landmarks, and of their many other corners an even spread with both ends. */
export function fewX(series: readonly ChartSeries[]): number[] {
  const lines = series.filter((one) => !isMarked(one));
  const [corners, kept] = [everyX(lines), new Set(landmarks(lines))];
  const rows = corners.length <= FEW_ROWS ? FEW_ROWS : Math.max(LEAST_SPREAD, FEW_ROWS - kept.size);
  const stride = Math.ceil((corners.length - 1) / (rows - 1)) || 1;
  const spread = corners.filter((_, index) => index % stride === 0 || index === corners.length - 1);
  return [...new Set([...everyX(series.filter(isMarked)), ...kept, ...spread])].sort((a, b) => a - b);
}

/** What the picture shows at `at`: a step holds its value, a plain line runs straight, and a mark is only where it is. */
function cellAt(series: ChartSeries, at: number, format: (value: number) => string): string {
  const { x, y, band, kind, meaning } = series;
  const here = [...x.keys()].filter((index) => x[index] === at);
  if (here.length > 0) {
    const told = (kind === 'points' ? here : here.slice(-1)).flatMap((index) => {
      const [value, low = null, high = null] = [y[index], band?.low[index], band?.high[index]];
      if (value === null) return [];
      return meaning ?? format(value) + (low === null || high === null ? '' : ` (${format(low)} to ${format(high)})`);
    });
    return told.join(', ');
  }
  const after = x.findIndex((value) => value > at);
  if (after < 1 || isMarked(series)) return '';
  const [from, to] = [y[after - 1], y[after]];
  if (from === null) return '';
  if (kind === 'step') return format(from);
  return to === null ? '' : format(from + ((to - from) * (at - x[after - 1])) / (x[after] - x[after - 1]));
}

export function columnsOf({ series, x, y }: ChartProps): string[] {
  const headings = series.map(({ label, band }) => {
    const notes = [y?.title, band?.label].filter(Boolean).join('; ');
    return notes === '' ? label : `${label} (${notes})`;
  });
  return [x?.title ?? x?.name ?? 'At', ...headings];
}

export function rowsOf({ series, x, y }: ChartProps, places: number[]): string[][] {
  return places.map((at) => [(x?.format ?? figure)(at), ...series.map((one) => cellAt(one, at, y?.format ?? figure))]);
}
