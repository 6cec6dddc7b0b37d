import type { JSX } from 'preact';
import { PALETTE, mix, shade } from '../../kit/palette';
import { times } from './shapes';

const { blue, glass, ink, navy, orange, red, slate, teal, white, yellow } = PALETTE;

export function BlueSkyPicture(): JSX.Element {
  return (
    <svg
      viewBox="0 0 500 250"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width="500" height="250" fill={mix(blue, glass, 0.45)} />
      <path d="M40 52h70m-48-13h26M350 42h90m-62-13h34" stroke={white} stroke-width="18" opacity="0.75" />
      {times(8, (tower) => (
        <rect
          x={8 + 63 * tower}
          y={140 + ((tower * 37) % 60)}
          width="44"
          height="120"
          fill={mix(teal, glass, 0.45)}
          transform={`skewX(${(tower % 3) - 1})`}
        />
      ))}
      <rect y="224" width="500" height="26" fill={mix(teal, navy, 0.45)} />
      <g transform="translate(170 118) rotate(8) scale(1.9)">
        <path d="M-8 12l-3 8m-8 0h39l4-3M9 12l2 8M16 8h16M-1-17v-6" stroke={ink} stroke-width="2.5" fill="none" />
        <path d="M-12-9l-36 3v5l36 8z" fill={shade(yellow, -0.18)} />
        <path d="M-42-4l-7-15h-5l3 22z" fill={red} />
        <rect x="-13" y="-18" width="21" height="9" rx="4" fill={slate} />
        <ellipse cx="3" rx="25" ry="14" fill={yellow} />
        <path d="M-19 6h44a25 14 0 0 1-44 0" fill={orange} />
        <path d="M9-12q17 3 18 13H9z" fill={glass} stroke={navy} />
        <path d="M-42-23h82" stroke={ink} stroke-width="2" />
      </g>
      <path d="M262 138h20m28 0h20" stroke={shade(yellow, 0.6)} stroke-width="6" />
      <g transform="translate(410 134) scale(1.5)">
        <path d="M29-4l14 4l-14 4z" fill={orange} />
        <path d="M-36 2l22-8l28 1l13-13h6l-3 23l-44 1z" fill={red} />
        <path d="M-6 1l24 14h8l-8-14z" fill={ink} />
        <ellipse cx="-10" cy="-5" rx="10" ry="4" fill={ink} />
      </g>
    </svg>
  );
}
