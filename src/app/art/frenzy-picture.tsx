import type { JSX } from 'preact';
import { PALETTE } from '../../kit/palette';
import { at, box, project, type Point } from './shapes';

const { blue, go, green, orange, purple, red, slate, teal, white, yellow } = PALETTE;

/** Six processors from left to right, then two nodes. */
const STOPS: Point[] = [
  [-3, 3, 0],
  [-4, -1, 0],
  [1, 4, 0],
  [-1, -4, 0],
  [4, 1, 0],
  [3, -3, 0],
  [-0.6, 0.8, 0],
  [1.2, -0.6, 0],
];
const SURPLUS = ['02', '06', '13', '17', '24', '27', '35', '36', '46', '57'];
const ROUTE = ['01', '16', '62'];

function track(ends: string, colour: string, width: number): JSX.Element {
  const points = ends
    .split('')
    .map((stop) => project(STOPS[Number(stop)]))
    .join(' ');
  return <polyline points={points} stroke={colour} stroke-width={width} stroke-linecap="round" />;
}

export function FrenzyPicture(): JSX.Element {
  return (
    <svg viewBox="-250 -135 500 250" aria-hidden="true">
      {SURPLUS.map((ends) => track(ends, slate, 5))}
      {ROUTE.map((ends) => track(ends, go, 7))}
      {[blue, orange, teal, red, purple, green].map((colour, index) =>
        at(STOPS[index], box([-0.4, -0.4, 0], [0.8, 0.8, 0.7], colour)),
      )}
      {STOPS.slice(6).map((node) => at(node, <ellipse rx="11" ry="6" fill={white} />))}
      {at([-2.4, -0.1, 0], box([-0.5, -0.2, 0], [1, 0.4, 0.4], yellow))}
    </svg>
  );
}
