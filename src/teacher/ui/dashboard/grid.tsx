import type { JSX } from 'preact';
import type { Level } from '../../../games/factory/headless';
import { counted, figure, listed } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { mostPoints } from '../../grading';
import type { LevelStanding, MarkedAttempt, Standing } from '../../grading/standing';
import type { Course } from '../course';
import { Flags, Result, studentRoute } from './bits';
import type { Column, Row, View } from './rows';
import { useLength } from './use-length';

/** Names the reason that the teacher can most easily set aside. */
function whyNoneCounts(attempts: MarkedAttempt[]): string {
  const sound = attempts.filter(({ outcome }) => outcome);
  if (sound.length === 0) return 'No attempt can be graded';
  return sound.some(({ overLimit }) => !overLimit) ? 'Late, so not counted' : 'Over the limit, so not counted';
}

function LevelCell({ standing, level }: { standing: LevelStanding | undefined; level: Level }): JSX.Element {
  if (!standing) return <td />;
  const { attempts, counted: best, stuck, deleted } = standing;
  return (
    <td>
      {best?.outcome ? <Result outcome={best.outcome} level={level} /> : attempts.length > 0 && whyNoneCounts(attempts)}
      <small>
        {attempts.length + deleted > 0 ? counted(attempts.length, 'attempt') : 'Not played'}
        {deleted > 0 && `, ${figure(deleted)} deleted`}
        {stuck && ', stuck'}
      </small>
    </td>
  );
}

function PointsCell({ course, standing }: { course: Course; standing: Standing | undefined }): JSX.Element {
  if (!standing) return <td />;
  const unmarked = standing.levels
    .flatMap(({ answers }) => answers)
    .filter(({ text, mark }) => text !== '' && mark === undefined);
  return (
    <td class="teach-total">
      {figure(standing.points)}
      {standing.ruling.points === undefined ? (
        course.assignment.grading.answer > 0 && unmarked.length > 0 && <small>{figure(unmarked.length)} to mark</small>
      ) : (
        <small>in place of {figure(standing.earned)}</small>
      )}
    </td>
  );
}

export interface GridProps {
  course: Course;
  rows: Row[];
  /** Whether results are still coming in. */
  checking: boolean;
  view: View;
  onView: (view: View) => void;
}

export function Grid({ course, rows, checking, view, onView }: GridProps): JSX.Element {
  const { length, more } = useLength(rows.length, checking);
  const heading = (column: Column, label: string): JSX.Element => {
    const sorted = column === view.column;
    const descending = sorted ? !view.descending : column !== 'name';
    return (
      <th key={column} scope="col" aria-sort={sorted ? (view.descending ? 'descending' : 'ascending') : undefined}>
        <button type="button" onClick={() => onView({ ...view, column, descending })}>
          {label} <Icon name={sorted && !view.descending ? 'up' : 'down'} />
        </button>
      </th>
    );
  };
  return (
    <div class="teach-grid" style={{ '--levels': course.levels.length }}>
      <table class="teach-table" aria-label="Students">
        <thead>
          <tr>
            {heading('name', 'Student')}
            {heading('points', `Points of ${figure(mostPoints(course.assignment, course.texts))}`)}
            {heading('flags', 'To look at')}
            {course.levels.map(({ title }, index) => heading(index, title))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, length).map(({ key, student, standing, flags }) => (
            <tr key={key}>
              <th scope="row">
                {flags.includes('missing') || flags.includes('not-played') ? (
                  student.name
                ) : (
                  <a href={`#${studentRoute(course, key)}`}>{student.name}</a>
                )}
                {student.id !== student.name && <small>{student.id}</small>}
              </th>
              <PointsCell course={course} standing={standing} />
              <td>
                <Flags flags={flags} />
                {standing && standing.senders.length > 0 && (
                  <small>From {listed(standing.senders.map(({ name }) => name))}</small>
                )}
              </td>
              {course.levels.map((level, index) => (
                <LevelCell key={index} level={level} standing={standing?.levels[index]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p class="teach-hint">Nobody fits that.</p>}
      {more && (
        <button type="button" class="button" onClick={more}>
          Show more ({figure(rows.length - length)} left)
        </button>
      )}
    </div>
  );
}
