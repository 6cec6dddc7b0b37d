import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import type { Bench } from './bench';
import type { TaskRunner } from './use-task';

export const REPLICATIONS = [30, 100, 300];

interface RunBarProps {
  bench: Bench;
  task: TaskRunner;
  label: string;
  /** Why it cannot start yet. */
  obstacle: string | undefined;
  onStart: () => void;
}

/** One button starts and cancels, so that the focus stays where it was. */
export function RunBar({ bench, task, label, obstacle, onStart }: RunBarProps): JSX.Element {
  const id = useId();
  const { percent, failure, cancelled } = task;
  const busy = percent !== undefined;
  const blocked = !busy && obstacle !== undefined;
  return (
    <>
      <div class="lab-run">
        <button
          type="button"
          class={busy ? 'button' : 'button primary'}
          aria-disabled={blocked}
          aria-describedby={id}
          onClick={({ detail }) => {
            // The second half of a double click would cancel what the first began.
            if (detail < 2 && !blocked) (busy ? task.cancel : onStart)();
          }}
        >
          <Icon name={busy ? 'close' : 'play'} /> {busy ? 'Cancel' : label}
        </button>
        <select
          aria-label="Runs of each plan"
          disabled={busy}
          value={bench.conditions.replications}
          onChange={({ currentTarget }) => bench.setReplications(Number(currentTarget.value))}
        >
          {REPLICATIONS.map((count) => (
            <option key={count} value={count}>{`${figure(count)} runs each`}</option>
          ))}
        </select>
        {busy && <progress aria-label="Progress" max={100} value={percent} />}
        <span id={id} class="lab-run-note">
          {busy ? `${percent}%` : (obstacle ?? (cancelled && 'Cancelled.'))}
        </span>
      </div>
      {failure !== undefined && (
        <p class="note alarm" role="alert">
          <Icon name="warning" />
          <span>The experiment could not finish. {failure}</span>
        </p>
      )}
    </>
  );
}
