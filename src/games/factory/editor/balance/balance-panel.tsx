import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { defer, switchMap } from 'rxjs';
import { counted } from '../../../../kit/format';
import type { GamePorts } from '../../../../kit/ports';
import { useValue } from '../../../../kit/use-value';
import { say } from '../../../../kit/widgets/say';
import type { Balanced } from '../../analysis/balance/balance';
import { useWork } from '../../lab/use-work';
import type { Level } from '../../model/format/level-schema';
import { builtInLevels } from '../../ui/catalogue';
import type { DrawingBoard } from '../draft/board';
import type { Draft } from '../draft/draft';
import { ProblemList } from '../problems/problem-list';
import { Particulars, Proposal, Verdict, verdictOf } from './balance-result';
import { hasProposal, levelToBalance, withProposal } from './proposal';
import { runJob } from './run-job';
import { secrecyOf, type Secrecy } from './secrecy';
import { WorkBar } from './work-bar';

const LONGER_SEARCH = 8;
const LAB_CLOSED =
  'This floor is very like one of your homework levels, and an assignment has closed the lab until it is due.';

interface Finished {
  /** What was balanced, and the same with the proposal. */
  before: Draft;
  after: Draft;
  results: Balanced[];
  secrecy: Secrecy;
}

export function BalancePanel({ board, ports }: { board: DrawingBoard; ports: GamePorts }): JSX.Element {
  const [draft, problems] = [useValue(board.draft$), useValue(board.problems$)];
  const [finished, setFinished] = useState<Finished>();
  const [work, obstacleId] = [useWork(), useId()];
  const faults = problems.filter(({ severity }) => severity === 'fault');
  // Balance replaces a faulty default setup, so only a look at the draft can tell. That is slow, and seldom needed.
  const blocked = faults.length > 0 && (faults.some(({ path }) => path[0] !== 'defaultPlan') || !levelToBalance(draft));

  async function secrecyFor(level: Level): Promise<Secrecy> {
    const builtIn = builtInLevels().flatMap(({ reading }) => (reading.ok ? reading.value : []));
    const secrecy = await secrecyOf(level, builtIn, ports.homework);
    if (secrecy === 'assigned' && !ports.homework.labOpen()) throw new Error(LAB_CLOSED);
    return secrecy;
  }

  function start(effort: number): void {
    const before = board.draft$.value;
    const level = levelToBalance(before);
    if (!level) return;
    let secrecy: Secrecy;
    const work$ = defer(async () => (secrecy = await secrecyFor(level))).pipe(
      switchMap(() => runJob({ name: 'balance', input: { level, effort, secret: secrecy !== undefined } })),
    );
    work.start(work$, (results) => {
      setFinished({ before, after: withProposal(before, level, results), results, secrecy });
      say(verdictOf(results[0]));
    });
  }

  const idle = work.percent === undefined;
  const shown = idle && finished && [finished.before, finished.after].includes(draft) ? finished : undefined;
  const applied = shown?.after === draft;
  const variants = draft.variants?.length ?? 0;
  const warnings = problems.filter(({ severity, path }) => severity === 'warning' && path[0] !== 'defaultPlan');
  return (
    <div class="balance">
      <h2>Can it be won?</h2>
      {!shown && (
        <p>
          Balance plays the level many times{variants > 0 && `, and then its ${counted(variants, 'variant')},`} to find
          a good plan. It then proposes a default setup and the scores for the stars.
          {finished && idle && <strong> The level has changed since it was last balanced.</strong>}
        </p>
      )}
      <WorkBar
        work={work}
        label={finished ? 'Balance again' : 'Start balancing'}
        quiet={!!shown}
        blockedBy={blocked ? obstacleId : undefined}
        onStart={() => start(1)}
      >
        {shown && (
          <button type="button" class="button" onClick={() => start(LONGER_SEARCH)}>
            Search longer
          </button>
        )}
      </WorkBar>
      {blocked && (
        <div>
          <p id={obstacleId}>The level cannot be played yet.</p>
          <ProblemList board={board} problems={faults} />
        </div>
      )}
      {shown && <Verdict result={shown.results[0]} />}
      {shown && shown.results[0].whyNot.length === 0 && <Proposal result={shown.results[0]} />}
      {shown && shown.results[0].whyNot.length > 0 && warnings.length > 0 && (
        <ProblemList board={board} problems={warnings} />
      )}
      {shown && hasProposal(shown.results) && (
        <button
          type="button"
          class="button primary"
          aria-disabled={applied}
          onClick={() => {
            board.change('Balance the level', () => shown.after);
            say('Applied. Undo takes it back.');
          }}
        >
          {applied
            ? 'Applied'
            : shown.results.some(({ proposed }) => proposed)
              ? 'Use this setup and these stars'
              : 'Use these stars'}
        </button>
      )}
      {shown && <Particulars results={shown.results} secrecy={shown.secrecy} />}
    </div>
  );
}
