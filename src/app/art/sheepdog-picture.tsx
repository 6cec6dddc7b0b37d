import type { JSX } from 'preact';
import { PALETTE, mix } from '../../kit/palette';
import { SHADOW, at, box, flat, times, type Point } from './shapes';

const { bark, black, blue, grass, green, ink, red, white, wood, yellow } = PALETTE;

const FLOCK: Point[] = [
  [2.5, -1.6, 0],
  [0.2, -0.9, 0],
  [-0.9, 0, 0],
  [0.7, 0.5, 0],
];

function sheep(): JSX.Element {
  return (
    <>
      <ellipse rx="21" ry="7" fill={SHADOW} />
      <path d="M-10-12v12M-4-12v13M6-12v13M11-12v11" stroke={black} stroke-width="3" stroke-linecap="round" />
      {times(7, (curl) => (
        <circle cx={13 * Math.cos(0.9 * curl)} cy={-20 + 6 * Math.sin(0.9 * curl)} r="9" fill={white} />
      ))}
      <ellipse cx="21" cy="-25" rx="9" ry="6.5" fill={black} />
      <circle cx="22" cy="-27" r="1.6" fill={white} />
      <circle cx="15" cy="-31" r="4.5" fill={white} />
    </>
  );
}

function dog(): JSX.Element {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <ellipse rx="26" ry="6" fill={SHADOW} />
      <path d="M-14-19l-14 12M10-19l17 8M-18-24q-12 0-17-9" stroke={ink} stroke-width="6" fill="none" />
      <path d="M-28-7h0M27-11h0M-35-33h0" stroke={white} stroke-width="6.5" />
      <ellipse cy="-22" rx="21" ry="9" fill={ink} />
      <path d="M14-28l2 10" stroke={white} stroke-width="8" />
      <path d="M19-31l2 9" stroke={red} stroke-width="3" />
      <path d="M21-36l1-8l6 6l6 5l-6 7l-6-2z" fill={ink} stroke={ink} stroke-width="3" />
      <path d="M31-30l7 1" stroke={white} stroke-width="6" />
      <path d="M41-30h0" stroke={ink} stroke-width="4" />
    </g>
  );
}

export function SheepdogPicture(): JSX.Element {
  return (
    <svg viewBox="-250 -120 500 250" aria-hidden="true">
      {box([-3.5, -2.95, -0.3], [7, 5.9, 0.3], bark)}
      {flat([-3.5, -2.95, 0], 7, 5.9, mix(green, grass, 0.4))}
      {flat([1.2, 1.5, 0], 1.9, 1.1, blue)}
      {flat([1.3, -2.8, 0], 2.1, 2.1, mix(wood, yellow, 0.35))}
      {box([1.3, -2.8, 0.3], [2.1, 0.07, 0.08], white)}
      {times(4, (post) => box([1.3 + 0.66 * post, -2.82, 0], [0.12, 0.12, 0.5], white))}
      {FLOCK.map((place) => at(place, sheep()))}
      {box([1.3, -0.75, 0.3], [2.1, 0.07, 0.08], white)}
      {times(4, (post) => box([1.3 + 0.66 * post, -0.77, 0], [0.12, 0.12, 0.5], white))}
      {at([-1.5, 2, 0], dog())}
    </svg>
  );
}
