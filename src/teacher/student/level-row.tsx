import type { ComponentChildren, JSX } from 'preact';
import { Stars } from '../../kit/widgets/stars';
import { ENDED_TWICE, endedTwice } from '../../kit/forked-run';
import { counted, roundMoney } from '../../kit/format';
import { Icon } from '../../kit/widgets/icon';
import type { Assignment } from '../assignment/assignment';
import { Note } from './pieces';
import type { LevelWork, Tally } from './work';

function attemptsText({ attempts, away, running, left, inLms }: LevelWork): string {
  const where = inLms ? 'elsewhere' : 'not in this account';
  const used = `${attempts.length + away + Number(running)} used${away > 0 ? ` (${away} ${where})` : ''}`;
  return left === Infinity ? `${used}, no limit` : `${used}, ${left} left`;
}

function whyNoBest({ attempts, away, running, inLms }: LevelWork): string {
  if (attempts.length > 0) return 'None that counts';
  if (running) return 'In progress';
  if (away === 0) return 'Not played';
  return inLms ? 'Not on this PC' : 'None in this account';
}

function Best({ work }: { work: LevelWork }): JSX.Element {
  const { best, level } = work;
  if (!best) return <>{whyNoBest(work)}</>;
  if (!best.won) return <>Not won</>;
  return (
    <>
      {level?.stars && <Stars count={best.stars} />} {roundMoney(best.score)}
    </>
  );
}

/** `rest` says what has become of those not done, such as "to do". */
function Done({ tally: { done, of }, rest }: { tally: Tally; rest: string }): JSX.Element {
  if (done < of) return <>{`${done > 0 ? `${done} done, ` : ''}${of - done} ${rest}`}</>;
  return (
    <span class="homework-done">
      <Icon name="check" /> {of} done
    </span>
  );
}

export interface LevelRowProps {
  work: LevelWork;
  assignment: Assignment;
  /** For a class: how far each attempt has got. */
  children?: ComponentChildren;
}

export function LevelRow({ work, assignment, children }: LevelRowProps): JSX.Element {
  const {
    key,
    title,
    variant,
    level,
    problem,
    attempts,
    running,
    left,
    latest,
    estimates,
    toEstimate,
    answers,
    setAside,
  } = work;
  const started = running || attempts.length > 0;
  const action = running ? 'Continue' : started ? 'Play again' : 'Play';
  const href = `#/factory/${encodeURIComponent(key)}`;
  const facts = {
    Attempts: attemptsText(work),
    [assignment.grading.basis === 'plan' ? 'Best run' : 'Best result']: (
      <>
        <Best work={work} />
        {assignment.grading.basis === 'plan' && work.best && <small class="homework-caveat">Not your grade</small>}
      </>
    ),
    'Written answers': answers.of > 0 && (
      <Done tally={answers} rest={assignment.grading.answer > 0 ? 'to do' : 'optional'} />
    ),
    Estimates: estimates.of > 0 && <Done tally={estimates} rest={toEstimate ? 'to do' : 'not given'} />,
  };
  const link = (name: string, page: string): JSX.Element => (
    <a href={href + page} aria-label={`${name}: ${title}`}>
      {name}
    </a>
  );
  return (
    <li class="homework-level" aria-label={title}>
      <div>
        <h3>
          {title} {variant !== undefined && <small>Variant {variant}</small>}
        </h3>
        {level && (
          <p>
            {link('Data sheet', '/data')}
            {latest && link(answers.of > 0 ? 'Debrief and questions' : 'Debrief', `/debrief/${latest.id}`)}
          </p>
        )}
      </div>
      <dl>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{work.fetching ? 'Checking…' : value}</dd>
              </div>
            ),
        )}
      </dl>
      {level && (running || left > 0) && (
        <a class={action === 'Play again' ? 'button' : 'button primary'} href={href} aria-label={`${action}: ${title}`}>
          {action}
        </a>
      )}
      {children}
      {problem !== undefined && <Note tone="alarm">{problem}</Note>}
      {work.away > 0 && !work.inLms && !work.fetching && (
        <Note tone="plain">
          Your class counts attempts by email. Those from an account that was deleted stay used, and earn no grade. Any
          from another PC will appear once that PC has sent them.
        </Note>
      )}
      {attempts.some(({ id }) => endedTwice(id, attempts)) && <Note tone="warning">{ENDED_TWICE}</Note>}
      {work.disputed && (
        <Note tone="warning">
          You answered a question in two places. Open the debrief to check which answer stands.
        </Note>
      )}
      {setAside > 0 && (
        <Note tone="warning">
          Set aside: {counted(setAside, 'attempt')} on another variant, from before your id or the assignment changed.
          {children
            ? 'Your class gives you the variant that goes with your email, so those are not sent.'
            : 'Those are not handed in, and do not use up your attempts.'}
        </Note>
      )}
    </li>
  );
}
