import type { JSX } from 'preact';
import { at, box, flat, front, shadow, SHADOW, side, times, type Point } from './shapes';

export const BLUE = '#4a90d0';
export const GREEN = '#8dbf4a';
export const RED = '#e5533d';
export const AMBER = '#f6b73c';
export const DARK = '#343c4c';
const TEAL = '#319c8d';
const STEEL = '#b4bcc9';

export function carton([x, y, z]: Point, colour: string): JSX.Element {
  const tape = 'rgb(255 255 255 / 50%)';
  return (
    <>
      {box([x, y, z], [0.48, 0.48, 0.4], colour)}
      {flat([x + 0.2, y, z + 0.4], 0.08, 0.48, tape)}
      {front([x + 0.2, y + 0.48, z + 0.24], 0.08, 0.16, tape)}
    </>
  );
}

export function pallet(cartons: number, colour: string): JSX.Element {
  return (
    <>
      {shadow(1.2, 1.2)}
      {box([0, 0, 0], [1.2, 1.2, 0.14], '#bd9460')}
      {times(cartons, (i) =>
        carton([0.1 + (i % 2) * 0.52, 0.1 + ((i >> 1) % 2) * 0.52, 0.14 + (i >> 2) * 0.41], colour),
      )}
    </>
  );
}

export function rack(): JSX.Element {
  const posts = (y: number): JSX.Element => times(4, (i) => box([i * 1.3, y, 0], [0.09, 0.09, 2.25], '#2c6599'));
  const shelf = (level: number): JSX.Element => (
    <>
      {box([0, 0, 0.12 + level * 0.8], [3.99, 0.85, 0.08], '#ec963f')}
      {times(
        6,
        (i) =>
          (i + level * 3) % 5 !== 4 &&
          carton([0.17 + i * 0.64, 0.28, 0.2 + level * 0.8], (i + level) % 3 ? BLUE : GREEN),
      )}
    </>
  );
  return (
    <>
      {shadow(4, 1.1)}
      {posts(0)}
      {times(3, shelf)}
      {posts(0.8)}
    </>
  );
}

export function press(): JSX.Element {
  return (
    <>
      {shadow(1.7, 1.3)}
      {box([0, 0, 0], [1.5, 1.2, 0.65], TEAL)}
      {front([0, 1.2, 0.06], 1.5, 0.16, DARK)}
      {times(5, (i) => front([0.07 + i * 0.3, 1.2, 0.06], 0.16, 0.16, AMBER))}
      {box([0, 0.1, 0.65], [0.26, 0.85, 1.05], TEAL)}
      {box([0.38, 0.3, 0.65], [0.74, 0.8, 0.12], STEEL)}
      {box([0.45, 0.4, 1.1], [0.6, 0.65, 0.6], STEEL)}
      {box([1.24, 0.1, 0.65], [0.26, 0.85, 1.05], TEAL)}
      {box([0, 0, 1.7], [1.5, 1.1, 0.6], TEAL)}
      {front([0.18, 1.1, 1.85], 0.6, 0.3, DARK)}
      {front([0.26, 1.1, 1.94], 0.3, 0.12, '#7df0ae')}
      {box([1.15, 0.2, 2.3], [0.16, 0.16, 0.26], '#45d483')}
    </>
  );
}

export function conveyor(length: number): JSX.Element {
  return (
    <>
      {shadow(length, 0.8)}
      {times(4, (i) => box([0.1 + (i * (length - 0.3)) / 3, 0.66, 0], [0.1, 0.1, 0.5], '#6b7689'))}
      {box([0, 0, 0.48], [length, 0.8, 0.16], STEEL)}
      {flat([0, 0.09, 0.64], length, 0.62, DARK)}
      {times(length * 4, (i) => flat([0.1 + i / 4, 0.09, 0.64], 0.04, 0.62, '#566176'))}
      {times(3, (i) => carton([0.5 + i * 1.25, 0.16, 0.64], RED))}
    </>
  );
}

export function worker(shirt: string, hat: string, skin: string): JSX.Element {
  return (
    <>
      <ellipse cx="5" cy="1" rx="15" ry="6" fill={SHADOW} />
      <path d="M-3.5-17l-2 15M3.5-17L6-1" stroke={DARK} stroke-width="6" stroke-linecap="round" />
      <rect x="-8" y="-36" width="16" height="22" rx="5" fill={shirt} />
      <path d="M-8-21H8" stroke="#fff" stroke-width="2.5" opacity="0.8" />
      <path d="M5-32l10 9M-4-31l10 11" stroke={shirt} stroke-width="5" stroke-linecap="round" />
      <path d="M16-22h.1M7-19h.1" stroke={skin} stroke-width="5" stroke-linecap="round" />
      <circle cy="-41" r="6.5" fill={skin} />
      <path d="M-7.5-43a7.5 8 0 0 1 15 0l3 1v1.5h-18z" fill={hat} />
    </>
  );
}

export function hauler(cartons: number, colour: string, skin: string): JSX.Element {
  const wheel = <ellipse rx="3.5" ry="4.5" fill={DARK} />;
  return (
    <>
      {at([0.35, -0.3, 0], shadow(1.1, 0.7))}
      {at([0.55, 0.32, 0.08], wheel)}
      {at([1.35, 0.32, 0.08], wheel)}
      {worker('#f08a24', '#ffd23e', skin)}
      {box([0.38, -0.32, 0.14], [1.2, 0.66, 0.08], '#c8402e')}
      {times(2, (i) => box([0.38, -0.32 + i * 0.6, 0.22], [0.05, 0.05, 0.6], DARK))}
      {box([0.38, -0.32, 0.8], [0.05, 0.65, 0.05], DARK)}
      {times(cartons, (i) => carton([0.52 + (i % 2) * 0.52, -0.22, 0.22 + (i >> 1) * 0.41], colour))}
    </>
  );
}

export function truck(): JSX.Element {
  const wheel = (
    <g transform="skewY(26.57)">
      <ellipse rx="10" ry="11.5" fill="#262c38" />
      <ellipse rx="4" ry="4.6" fill={STEEL} />
    </g>
  );
  return (
    <>
      {shadow(4.2, 1.6)}
      {box([0.1, 0.1, 0.25], [3.9, 1.3, 0.25], DARK)}
      {box([0, 0, 0.5], [2.9, 1.5, 1.45], '#f6f2e9')}
      {front([0, 1.5, 0.85], 2.9, 0.26, RED)}
      {front([0, 1.5, 1.17], 2.9, 0.08, AMBER)}
      {box([3, 0.05, 0.3], [1.1, 1.45, 1.25], RED)}
      {front([3.3, 1.5, 0.95], 0.68, 0.46, '#d4ecfa')}
      {side([4.1, 0.17, 0.95], 1.21, 0.46, '#a5cde6')}
      {side([4.1, 0.52, 0.44], 0.5, 0.26, DARK)}
      {times(2, (i) => side([4.1, 0.15 + i, 0.5], 0.24, 0.15, '#ffeaa6'))}
      {[0.55, 1.3, 3.5].map((x) => at([x, 1.52, 0.3], wheel))}
    </>
  );
}

export function tree(): JSX.Element {
  return (
    <>
      <ellipse cx="12" cy="1" rx="26" ry="10" fill={SHADOW} />
      <rect x="-3" y="-28" width="6" height="29" rx="2" fill="#7b5636" />
      <circle cy="-45" r="24" fill="#3f8454" />
      <circle cx="-3" cy="-48" r="20.5" fill="#519a62" />
      <circle cx="-8" cy="-54" r="12" fill="#70b378" />
    </>
  );
}
