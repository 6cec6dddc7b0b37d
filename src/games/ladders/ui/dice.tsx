import type { JSX } from 'preact';
import './dice.css';
import type { Thrown } from './script';

/** On a grid of three by three, row by row. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

function Face({ pips }: { pips: number }): JSX.Element {
  const dots = PIPS[pips - 1]
    .split('')
    .map((cell) => `M${3 + 3 * (Number(cell) % 3)} ${3 + 3 * Math.floor(Number(cell) / 3)}h0`);
  return (
    <svg viewBox="0 0 12 12">
      <path d={dots.join('')} />
    </svg>
  );
}

/** A cube with `pips` in front. Opposite faces add up to seven. */
function Die({ pips, state }: { pips: number; state: string }): JSX.Element {
  const [side, top] = [1, 2, 3].filter((face) => face !== pips && face !== 7 - pips);
  return (
    <span class={`ladders-die ${state}`}>
      <span>
        {[pips, side, top]
          .flatMap((face) => [face, 7 - face])
          .map((face) => (
            <Face key={face} pips={face} />
          ))}
      </span>
    </span>
  );
}

export function Dice({ thrown, count }: { thrown: Thrown | undefined; count: 1 | 2 }): JSX.Element {
  const shown = (thrown?.dice ?? [5, 3]).slice(0, count);
  const passedOver = (index: number): boolean => thrown?.choice !== undefined && thrown.choice.pick !== index;
  return (
    <span class="ladders-dice" role="img" aria-label={thrown ? `Last roll: ${shown.join(' and ')}` : 'Not rolled yet'}>
      {shown.map((pips, index) => (
        <Die
          key={`${thrown?.at} ${index}`}
          pips={pips}
          state={thrown ? (passedOver(index) ? 'thrown unused' : 'thrown') : ''}
        />
      ))}
    </span>
  );
}
