/** The menu of a run, and its ending. */
import type { JSX } from 'preact';
import { Figure } from '../../../kit/arcade/figures';
import { Problem } from '../../../kit/arcade/picture';
import { counted, figure } from '../../../kit/format';
import type { NavigationPort } from '../../../kit/ports';
import { Dialog } from '../../../kit/widgets/dialog';
import { Stars } from '../../../kit/widgets/stars';
import type { Level } from '../model/level';
import type { Save } from '../model/records';
import { pennedIn } from '../model/run';
import { scoreOf, starLeaps, starsOf } from '../model/step';
import { starWords } from './words';

export type WayOut = [label: string, route: string];

interface Leaving {
  navigation: NavigationPort;
  leave: WayOut;
}

function Leave({ navigation, leave: [label, route] }: Leaving): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => navigation.go(route)}>
      {label}
    </button>
  );
}

export function Menu({
  level,
  kept,
  onClose,
  ...leaving
}: Leaving & { level: Level; kept?: boolean; onClose: () => void }): JSX.Element {
  const actions = (
    <>
      <Leave {...leaving} />
      <button type="button" class="button" onClick={() => void leaving.navigation.overlay('options')}>
        Options
      </button>
      <button type="button" class="button primary" data-autofocus onClick={onClose}>
        Back to the pasture
      </button>
    </>
  );
  return (
    <Dialog title="Menu" onClose={onClose} actions={actions}>
      <p>
        <b>Get every sheep into a pen.</b> {level.hint} {starWords(level)}
      </p>
      <p>
        The arrows, or <kbd>W</kbd> <kbd>A</kbd> <kbd>D</kbd> and <kbd>S</kbd> or <kbd>X</kbd>, set the dog running.{' '}
        <kbd>Space</kbd> halts it, <kbd>P</kbd> pauses, and <kbd>+</kbd> and <kbd>−</kbd> zoom. A press on the pasture
        sends the dog that way, and one on the dog halts it.
      </p>
      {kept !== undefined && (
        <p>
          {kept
            ? 'Your run is saved, and will be here when you come back.'
            : 'Your run is not saved on this PC, so you may lose it if you leave.'}
        </p>
      )}
    </Dialog>
  );
}

export interface EndingProps extends Leaving {
  save: Save;
  /** Before this run. A test of a design has none. */
  best: number | undefined;
  problem: string | undefined;
  next: string | undefined;
  onAgain: () => void;
}

export function Ending({ save: { level, run }, best, problem, next, onAgain, ...leaving }: EndingProps): JSX.Element {
  const won = run.outcome === 'won';
  const [score, stars, onward] = [scoreOf(level, run), starsOf(level, run), won ? next : undefined];
  const short = starLeaps(level)[stars] - run.dog.leapsLeft;
  const actions = (
    <>
      <Leave {...leaving} />
      <button
        type="button"
        class={onward ? 'button' : 'button primary'}
        data-autofocus={onward ? undefined : true}
        onClick={onAgain}
      >
        {won ? 'Play again' : 'Try again'}
      </button>
      {onward && (
        <button type="button" class="button primary" data-autofocus onClick={() => leaving.navigation.go(onward)}>
          Next level
        </button>
      )}
    </>
  );
  return (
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
  );
}
