/** What stands over a flight: the story before a stage, the pause, and the end. */
import type { JSX } from 'preact';
import { Figure } from '../../../kit/arcade/figures';
import { PauseDialog, savedWords, type PauseProps } from '../../../kit/arcade/pause-dialog';
import { Problem } from '../../../kit/arcade/problem';
import { figure, minutesAndSeconds } from '../../../kit/format';
import { namesOf } from '../../../kit/keys-bindings';
import { Confirm } from '../../../kit/widgets/confirm';
import { Dialog } from '../../../kit/widgets/dialog';
import { Stars } from '../../../kit/widgets/stars';
import { outcomeOf } from '../model/records';
import type { Run } from '../model/run';
import { SECOND } from '../model/sky';
import type { Bindings } from './bindings';
import { KeyWords } from './guide';
import { STAGE_WORDS, SURVIVAL, VICTORY, termsName } from './words';

/** The last has the focus. The dialog comes unbidden, so a key that is being pressed for flying must not press it. */
function Actions({
  choices,
  bindings,
}: {
  choices: [name: string, act: () => void][];
  bindings: Bindings;
}): JSX.Element {
  function ignoreFlying(event: KeyboardEvent): void {
    if (event.key === ' ' && Object.values(bindings).flat().includes(' ')) event.preventDefault();
  }
  return (
    <>
      {choices.map(([name, act], index) => {
        const main = index === choices.length - 1;
        return (
          <button
            key={name}
            type="button"
            class={main ? 'button primary' : 'button'}
            data-autofocus={main || undefined}
            onClick={act}
            onKeyDown={ignoreFlying}
            onKeyUp={ignoreFlying}
          >
            {name}
          </button>
        );
      })}
    </>
  );
}

export function GiveUp(props: { onConfirm: () => void; onClose: () => void }): JSX.Element {
  return (
    <Confirm title="Give up your unfinished flight?" action="Start a new one" {...props}>
      <p>Its score, and the stage that it reached, are kept.</p>
    </Confirm>
  );
}

export function Briefing({
  run,
  bindings,
  onFly,
  onLeave,
}: {
  run: Run;
  bindings: Bindings;
  onFly: () => void;
  onLeave: () => void;
}): JSX.Element {
  const { name, story } = STAGE_WORDS[run.stage];
  const campaign = run.mode === 'campaign';
  return (
    <Dialog
      title={campaign ? `Stage ${run.stage + 1}: ${name}` : 'Survival'}
      actions={
        <Actions
          bindings={bindings}
          choices={[
            ['Leave', onLeave],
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

export interface FlightPauseProps extends Omit<PauseProps, 'children'> {
  bindings: Bindings;
  kept: boolean;
  onKeys: () => void;
}

export function Pause({ bindings, kept, onKeys, ...props }: FlightPauseProps): JSX.Element {
  const { onResume, onLeave } = props;
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.key || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
    const act = namesOf(event).includes('c') ? onResume : namesOf(event).includes('q') ? onLeave : undefined;
    if (act) event.preventDefault();
    act?.();
  }
  return (
    <div onKeyDown={onKeyDown}>
      <PauseDialog {...props}>
        <p>
          <kbd>Esc</kbd> or <kbd>C</kbd> continues, and <kbd>Q</kbd> quits. {savedWords('flight', kept)}
        </p>
        <KeyWords bindings={bindings} />
        <button type="button" class="link" onClick={onKeys}>
          Change the keys
        </button>
      </PauseDialog>
    </div>
  );
}

export interface EndingProps {
  run: Run;
  bindings: Bindings;
  /** Before this flight, on its terms. */
  best: number;
  problem: string | undefined;
  onAgain: () => void;
  onLeave: () => void;
}

export function Ending({ run, bindings, best, problem, onAgain, onLeave }: EndingProps): JSX.Element {
  const { won, score, stars } = outcomeOf(run);
  const again = won || run.mode === 'survival' ? 'Play again' : `Play stage ${run.stage + 1} again`;
  return (
    <Dialog
      title={won ? 'Victory' : 'Shot down'}
      actions={
        <Actions
          bindings={bindings}
          choices={[
            ['Leave', onLeave],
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
