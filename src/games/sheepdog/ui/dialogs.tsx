/** The menu of a run, and its ending. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Figure } from '../../../kit/arcade/figures';
import { PauseDialog, savedWords, type PauseProps } from '../../../kit/arcade/pause-dialog';
import { Problem } from '../../../kit/arcade/problem';
import { counted, figure } from '../../../kit/format';
import type { NavigationPort } from '../../../kit/ports';
import { Dialog } from '../../../kit/widgets/dialog';
import { Stars } from '../../../kit/widgets/stars';
import type { Level } from '../model/level';
import type { Save } from '../model/records';
import { pennedIn } from '../model/run';
import { scoreOf, starLeaps, starsOf } from '../model/step';
import { starWords } from './words';

/** A test of a design is not kept, and says nothing of it. */
export function Menu({
  level,
  kept,
  ...props
}: Omit<PauseProps, 'children'> & { level: Level; kept?: boolean }): JSX.Element {
  return (
    <PauseDialog {...props}>
      <p>
        <b>Get every sheep into a pen.</b> {level.hint} {starWords(level)}
      </p>
      <p>
        The arrows, or <kbd>W</kbd> <kbd>A</kbd> <kbd>D</kbd> and <kbd>S</kbd> or <kbd>X</kbd>, set the dog running.{' '}
        <kbd>Space</kbd> halts it, <kbd>P</kbd> pauses, and <kbd>+</kbd> and <kbd>−</kbd> zoom. A press on the pasture
        sends the dog that way, and one on the dog halts it.
      </p>
      {kept !== undefined && <p>{savedWords('run', kept)}</p>}
    </PauseDialog>
  );
}

/** The ending comes unbidden, and a Space that was meant for the dog must not press its button. */
const STILL_HALTING_MS = 1200;

export interface EndingProps {
  navigation: NavigationPort;
  onLeave: () => void;
  save: Save;
  /** Before this run. A test of a design has none. */
  best: number | undefined;
  problem: string | undefined;
  next: string | undefined;
  onAgain: () => void;
}

export function Ending({
  save: { level, run },
  best,
  problem,
  next,
  onAgain,
  navigation,
  onLeave,
}: EndingProps): JSX.Element {
  const [openedAt] = useState(() => performance.now());
  function ignoreHalting(event: KeyboardEvent): void {
    if (event.key === ' ' && event.timeStamp - openedAt < STILL_HALTING_MS) event.preventDefault();
  }
  const won = run.outcome === 'won';
  const [score, stars, onward] = [scoreOf(level, run), starsOf(level, run), won ? next : undefined];
  const short = starLeaps(level)[stars] - run.dog.leapsLeft;
  const actions = (
    <>
      <button type="button" class="button" onClick={onLeave}>
        Leave
      </button>
      <button
        type="button"
        class={onward ? 'button' : 'button primary'}
        data-autofocus={onward ? undefined : true}
        onClick={onAgain}
      >
        Play again
      </button>
      {onward && (
        <button type="button" class="button primary" data-autofocus onClick={() => navigation.go(onward)}>
          Next level
        </button>
      )}
    </>
  );
  return (
    <div onKeyDown={ignoreHalting} onKeyUp={ignoreHalting}>
      <Dialog title={won ? 'All penned' : 'Out of leaps'} actions={actions}>
        <div class="arcade-stack">
          <dl class="arcade-tally">
            <Figure name="Penned">{`${pennedIn(run)} of ${run.sheep.length}`}</Figure>
            <Figure name="Leaps left">{run.dog.leapsLeft}</Figure>
            <Figure name="Score">{figure(score)}</Figure>
            <Figure name="Stars">
              <Stars count={stars} />
            </Figure>
          </dl>
          {won ? (
            <p>
              That is difficulty {level.difficulty} × (100 + {counted(run.dog.leapsLeft, 'leap')} left).{' '}
              {best !== undefined && <b>{score > best ? 'Your best here yet.' : `Your best is ${figure(best)}.`}</b>}{' '}
              {stars < 3 && `${counted(short, 'leap')} fewer would earn another star.`}
            </p>
          ) : (
            <p>Halt whenever the sheep are going the right way: they run on, and it costs the dog nothing.</p>
          )}
          {problem !== undefined && <Problem>This result was not saved. {problem}</Problem>}
        </div>
      </Dialog>
    </div>
  );
}
