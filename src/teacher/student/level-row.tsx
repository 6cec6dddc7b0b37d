import type { ComponentChildren, JSX } from 'preact';
import { Stars } from '../../kit/widgets/stars';
import { counted, roundMoney } from '../../kit/format';
import { Icon } from '../../kit/widgets/icon';
import type { Assignment } from '../assignment/assignment';
import { Note } from './pieces';
import type { LevelWork, Tally } from './work';

function attemptsText({ attempts, away, running, left }: LevelWork): string {
  const used = `${attempts.length + away + Number(running)} used${away > 0 ? ` (${away} elsewhere)` : ''}`;
  return left === Infinity ? `${used}, no limit` : `${used}, ${left} left`;
}

function Best({ work: { best, attempts, away, running, level } }: { work: LevelWork }): JSX.Element {
  if (!best)
    return (
      <>
        {attempts.length > 0
          ? 'None that counts'
          : running
            ? 'In progress'
            : away > 0
              ? 'Not on this PC'
              : 'Not played'}
      </>
    );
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
                <dd>{value}</dd>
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
