/** The shape of a series, as the eye takes it in. */
import type { ChartSeries } from './chart-spec';

export interface Point {
  x: number;
  y: number;
}

/** A turn by less than this share of a line's whole height is only a wobble. */
const LEAST_TURN = 1 / 3;

export function pointsOf({ x, y }: ChartSeries): Point[] {
  return y.flatMap((value, index) => (value === null || !Number.isFinite(value) ? [] : { x: x[index], y: value }));
}

/** Of one point or more. Among equals, the first. */
export function extremesOf(points: Point[]): [lowest: Point, highest: Point] {
  return [points.reduce((a, b) => (b.y < a.y ? b : a)), points.reduce((a, b) => (b.y > a.y ? b : a))];
}

export function heightOf(points: Point[]): number {
  const [lowest, highest] = extremesOf(points);
  return highest.y - lowest.y;
}

/** Where a line turns, with a real rise or fall on both sides. */
export function turnsOf(points: Point[]): { peaks: Point[]; troughs: Point[] } {
  const least = LEAST_TURN * heightOf(points);
  const [peaks, troughs]: Point[][] = [[], []];
  let [low, high] = [points[0], points[0]];
  let way: 'up' | 'down' | undefined;
  for (const point of points) {
    if (point.y < low.y) low = point;
    if (point.y > high.y) high = point;
    if (way !== 'up' && point.y - low.y > least) {
      if (way) troughs.push(low);
      [way, high] = ['up', point];
    } else if (way !== 'down' && high.y - point.y > least) {
      if (way) peaks.push(high);
      [way, low] = ['down', point];
    }
  }
  return { peaks, troughs };
}
