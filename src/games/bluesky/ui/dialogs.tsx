/** What stands over a flight: the story before a stage, the pause, and the end. */
import type { JSX } from 'preact';
import { Figure } from '../../../kit/arcade/figures';
import { Problem } from '../../../kit/arcade/picture';
import { figure, minutesAndSeconds } from '../../../kit/format';
import { namesOf } from '../../../kit/keys-bindings';
import { Dialog } from '../../../kit/widgets/dialog';
import { Stars } from '../../../kit/widgets/stars';
import { outcomeOf } from '../model/records';
import type { Run } from '../model/run';
import { SECOND } from '../model/sky';
import type { Bindings } from './bindings';
import { KeyWords } from './guide';
import { STAGE_WORDS, SURVIVAL, VICTORY, termsName } from './words';

/** The last is the one that has the focus. */
function Actions({ choices }: { choices: [name: string, act: () => void][] }): JSX.Element {
  return (
    <>
      {choices.map(([name, act], index) => {
        const main = index === choices.length - 1;
        // A key that was held for flying must not press it.
        const ignoreHeld = (event: KeyboardEvent): unknown =>
          event.repeat && event.key !== 'Tab' && event.preventDefault();
        return (
          <button
            key={name}
            type="button"
            class={main ? 'button primary' : 'button'}
            data-autofocus={main || undefined}
            onClick={act}
            onKeyDown={ignoreHeld}
          >
            {name}
          </button>
        );
      })}
    </>
  );
}

export function Briefing({
  run,
  bindings,
  onFly,
  onQuit,
}: {
  run: Run;
  bindings: Bindings;
  onFly: () => void;
  onQuit: () => void;
}): JSX.Element {
  const { name, story } = STAGE_WORDS[run.stage];
  const campaign = run.mode === 'campaign';
  return (
    <Dialog
      title={campaign ? `Stage ${run.stage + 1}: ${name}` : 'Survival'}
      actions={
        <Actions
          choices={[
            ['Quit', onQuit],
            ['Fly', onFly],
          ]}
        />
      }
    >
      <p class="bluesky-story">{campaign ? story : SURVIVAL}</p>
      {run.steps === 0 ? <KeyWords bindings={bindings} /> : <p>The gun and the bomb bay have been filled.</p>}
    </Dialog>
  );
}

export interface PauseProps {
  bindings: Bindings;
  kept: boolean;
  onResume: () => void;
  onQuit: () => void;
  onRestart: () => void;
  onKeys: () => void;
  onOptions: () => void;
}

export function Pause({ bindings, kept, onResume, onQuit, onRestart, onKeys, onOptions }: PauseProps): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.key || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    const act = namesOf(event).includes('c') ? onResume : namesOf(event).includes('q') ? onQuit : undefined;
    if (act) event.preventDefault();
    act?.();
  }
  const actions = (
    <Actions
      choices={[
        ['Quit', onQuit],
        ['Restart', onRestart],
        ['Options', onOptions],
        ['Resume', onResume],
      ]}
    />
  );
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog title="Paused" onClose={onResume} actions={actions}>
        <p>
          <kbd>Esc</kbd> or <kbd>C</kbd> continues, and <kbd>Q</kbd> quits.{' '}
          {kept
            ? 'Your flight is saved, and will be here when you come back.'
            : 'Your flight is not saved on this PC, so you may lose it if you leave.'}
        </p>
        <KeyWords bindings={bindings} />
        <button type="button" class="link" onClick={onKeys}>
          Change the keys
        </button>
      </Dialog>
    </div>
  );
}

export interface EndingProps {
  run: Run;
  /** Before this flight, on its terms. */
  best: number;
  problem: string | undefined;
  onAgain: () => void;
  onQuit: () => void;
}

export function Ending({ run, best, problem, onAgain, onQuit }: EndingProps): JSX.Element {
  const { won, score, stars } = outcomeOf(run);
  const again = won || run.mode === 'survival' ? 'Fly again' : `Try stage ${run.stage + 1} again`;
  return (
    <Dialog
      title={won ? 'Victory' : 'Shot down'}
      actions={
        <Actions
          choices={[
            ['Menu', onQuit],
            [again, onAgain],
          ]}
        />
      }
    >
      <div class="arcade-stack">
        {won && <p class="bluesky-story">{VICTORY}</p>}
        <dl class="arcade-tally">
          <Figure name="Score">{figure(score)}</Figure>
          <Figure name="Kills">{run.kills}</Figure>
          <Figure name="Time">{minutesAndSeconds(1000 * Math.floor(run.steps / SECOND))}</Figure>
          {stars > 0 && (
            <Figure name="Stars">
              <Stars count={stars} />
            </Figure>
          )}
        </dl>
        <p>
          {termsName(run)}. {score > best ? <b>Your best score yet.</b> : `Your best is ${figure(best)}.`}
        </p>
        {problem !== undefined && <Problem>This result was not saved. {problem}</Problem>}
      </div>
    </Dialog>
  );
}
