import { Fragment, type JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import { Scroller } from '../../../kit/widgets/scroller';
import { VERDICT_WORDS, fileRemark, twinsRemark } from '../../grading';
import type { MarkedAttempt, Standing } from '../../grading/standing';
import { when } from '../../student/due';
import { Flags, Result, studentRoute } from './bits';
import type { ClassBook } from './class-book';
import { attemptFlags } from './rows';

export interface AttemptTableProps {
  book: ClassBook;
  standing: Standing;
  /** The level's place in the assignment. */
  place: number;
}

export function AttemptTable({ book, standing, place }: AttemptTableProps): JSX.Element {
  const { course } = book;
  const level = course.levels[place];
  const { attempts, counted } = standing.levels[place];

  const { inClass } = standing;

  function remarks(attempt: MarkedAttempt): JSX.Element | false {
    const { check, outcome } = attempt;
    const text = `${check.reason} ${twinsRemark(attempt)} ${fileRemark(attempt)}`.trim();
    return (
      text !== '' && (
        <tr class="teach-remarks">
          <td />
          <td colSpan={inClass ? 6 : 5}>
            <p>{text}</p>
            {check.verdict === 'other-rules' && (
              <label>
                <input
                  type="checkbox"
                  checked={outcome === check.claimed}
                  onChange={({ currentTarget }) => book.accept(standing, check.id, currentTarget.checked)}
                />
                Accept its own report, which cannot be verified
              </label>
            )}
          </td>
        </tr>
      )
    );
  }

  return (
    <Scroller label={`Table for ${level.title}`}>
      <table class="teach-table" aria-label={`Attempts at ${level.title}`}>
        <thead>
          <tr>
            <th>Attempt</th>
            {inClass && <th>Received</th>}
            <th>{inClass ? 'Played, by their clock' : 'Finished'}</th>
            <th>Its own report</th>
            <th>{course.assignment.grading.basis === 'plan' ? 'Its plan’s mean' : 'Graded on'}</th>
            <th>Check</th>
            <th>Debrief</th>
          </tr>
        </thead>
        <tbody>
          {attempts.map((attempt, index) => (
            <Fragment key={index}>
              <tr>
                <th scope="row">
                  {attempt.number} {attempt === counted && <span class="teach-flag teach-green">Counts</span>}
                </th>
                {inClass && <td>{attempt.received ? when(attempt.received.at) : 'Only in a file'}</td>}
                <td>{when(attempt.finishedAt)}</td>
                <td>
                  <Result outcome={attempt.check.claimed} level={level} />
                </td>
                <td>{attempt.outcome ? <Result outcome={attempt.outcome} level={level} /> : 'Nothing'}</td>
                <td>
                  {attempt.check.verdict === 'verified' && (
                    <span class="teach-flag teach-green">{VERDICT_WORDS.verified} </span>
                  )}
                  <Flags flags={attemptFlags(attempt)} />
                </td>
                <td>
                  <a
                    class="teach-result"
                    href={`#${studentRoute(course, standing.key)}/${place + 1}/${index + 1}`}
                    aria-label={`Replay attempt ${attempt.number} at ${level.title}`}
                  >
                    <Icon name="play" /> Replay
                  </a>
                </td>
              </tr>
              {remarks(attempt)}
            </Fragment>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
