import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { say } from '../../../../kit/widgets/say';
import { useDesk } from '../desk';
import { Intro } from './shown';

export function Priorities(): JSX.Element {
  const { plant, state, decide } = useDesk();
  const order = state.priority.map((index) => plant.activities[index]);
  // A row that moves in the page loses the focus, and the next key press would go nowhere.
  const pressed = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  });

  function move(from: number, to: number, button: HTMLElement): void {
    if (to < 0 || to >= order.length) return;
    const priority = order.map(({ id }) => id);
    [priority[from], priority[to]] = [priority[to], priority[from]];
    pressed.current = button;
    decide({ kind: 'prioritise', priority });
    say(`${order[from].name} is now ${to + 1} of ${order.length}.`);
  }

  return (
    <>
      <Intro text="When two activities want the same worker, equipment, room or cash, the higher one gets it." />
      <ol class="priorities">
        {order.map(({ index, name }, rank) => (
          <li key={index}>
            <span>{name}</span>
            {(['up', 'down'] as const).map((way) => {
              const to = way === 'up' ? rank - 1 : rank + 1;
              return (
                <button
                  key={way}
                  type="button"
                  class="button small"
                  aria-label={`Move ${way}: ${name}`}
                  aria-disabled={to < 0 || to >= order.length}
                  onClick={({ currentTarget }) => move(rank, to, currentTarget)}
                >
                  <Icon name={way} />
                </button>
              );
            })}
          </li>
        ))}
      </ol>
    </>
  );
}
