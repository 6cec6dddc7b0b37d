import type { JSX } from 'preact';
import { PALETTE, mix, shade } from '../../kit/palette';
import { at, box, flat, project, times, type Point } from './shapes';

const { bark, blue, green, highlight, ink, leaf, orange, purple, red, teal, white, wood, yellow } = PALETTE;

const ROW_TINTS = [orange, purple, blue, teal, green];
const SNAKE = 'M38-42C92-30 30-8 62 6S128 4 96 34S58 44 48 58';

function square(index: number): JSX.Element {
  const [column, row] = [index % 6, Math.floor(index / 6)];
  const tint = (column + row) % 2 === 0 ? mix(white, ROW_TINTS[row], 0.45) : white;
  return flat([1.1 * column - 3.27, 1.1 * row - 2.72, 0], 1.04, 1.04, tint);
}

function rod(from: Point, to: Point, width: number): JSX.Element {
  return (
    <polyline points={[from, to].map(project).join(' ')} stroke={bark} stroke-width={width} stroke-linecap="round" />
  );
}

function counter(colour: string): JSX.Element {
  return (
    <>
      <path d="M-15-8v7a15 8 0 0 0 30 0v-7z" fill={shade(colour, -0.3)} />
      <ellipse cy="-8" rx="15" ry="8" fill={colour} />
    </>
  );
}

export function LaddersPicture(): JSX.Element {
  return (
    <svg viewBox="-250 -120 500 250" aria-hidden="true">
      {box([-3.5, -2.95, -0.3], [7, 5.9, 0.3], wood)}
      {times(30, square)}
      {times(7, (rung) => rod([-1.95, 1.9 - 0.5 * rung, 0.1], [-1.35, 1.9 - 0.5 * rung, 0.1], 3))}
      {[-1.95, -1.35].map((x) => rod([x, 2.2, 0.1], [x, -1.4, 0.1], 5))}
      <g fill="none" stroke-linecap="round">
        <path d={SNAKE} stroke={shade(leaf, -0.4)} stroke-width="14" />
        <path d={SNAKE} stroke={leaf} stroke-width="11" />
        <path d={SNAKE} stroke={yellow} stroke-width="4" stroke-dasharray="1 11" />
        <path d="M20-47l-10-3l-5 3m5-3l-3-5" stroke={red} stroke-width="2.5" />
      </g>
      <ellipse cx="34" cy="-43" rx="16" ry="11" fill={leaf} stroke={shade(leaf, -0.4)} stroke-width="1.5" />
      {[28, 39].map((x) => (
        <circle key={x} cx={x} cy="-49" r="3.5" fill={ink} stroke={white} stroke-width="3" />
      ))}
      {at([0.55, 1.1, 0], counter(highlight))}
      {at([-0.55, 2.2, 0], counter(red))}
    </svg>
  );
}
