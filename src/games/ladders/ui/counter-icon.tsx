import type { JSX } from 'preact';
import { shade } from '../../../kit/palette';
import { COUNTER_LOOKS } from '../scene/looks';

export function CounterIcon({ seat }: { seat: number }): JSX.Element {
  const { name, colour, outline } = COUNTER_LOOKS[seat];
  return (
    <svg class="icon ladders-counter" viewBox="-13 -13 26 26" role="img" aria-label={name}>
      <path d={outline} fill={colour} stroke={shade(colour, -0.45)} stroke-width="2" stroke-linejoin="round" />
    </svg>
  );
}
