import type { JSX } from 'preact';
import { Icon, type IconName } from '../../../kit/widgets/icon';
import type { Match } from '../model/match';

export interface Switch {
  on: boolean;
  flip: () => void;
}

function Toggle({ name, icon, on, flip }: Switch & { name: string; icon: IconName }): JSX.Element {
  return (
    <button
      type="button"
      class={on ? 'bar-button wordy lit' : 'bar-button wordy'}
      aria-label={name}
      aria-pressed={on}
      onClick={flip}
    >
      <Icon name={icon} /> <span>{name}</span>
    </button>
  );
}

export interface BoardBarProps {
  match: Match;
  overlay: Switch;
  textView: Switch;
  onPause: () => void;
}

export function BoardBar({ match: { setup, game, round }, overlay, textView, onPause }: BoardBarProps): JSX.Element {
  return (
    <header class="ladders-bar">
      <button type="button" class="bar-button" aria-label="Pause" onClick={onPause}>
        <Icon name="pause" />
      </button>
      <h1>Snakes and Ladders</h1>
      <p>{setup.options.wins > 1 ? `Game ${game + 1}, round ${round + 1}` : `Round ${round + 1}`}</p>
      <Toggle name="Expected turns" icon="chart" {...overlay} />
      <Toggle name="Text view" icon="text" {...textView} />
    </header>
  );
}
