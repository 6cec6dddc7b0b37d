import type { JSX } from 'preact';
import { toCsv } from '../../../kit/csv';
import { download } from '../../../kit/download';
import { counted } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { gradeRows } from '../../grading';
import type { MarkedAttempt } from '../../grading/standing';
import { Card, Note } from '../frame';
import { fileStem } from '../words';
import { routeOf } from './bits';
import type { ClassBook, Results } from './class-book';
import { GradebookCard } from './gradebook-card';
import { leftToMark, questionsOf } from './replies';
import { standingFlags, type Flag } from './rows';

export interface GradesTabProps {
  book: ClassBook;
  results: Results;
  /** Goes to the students with this flag. */
  onShow: (flag: Flag) => void;
}

function Readiness({ book: { course }, results, onShow }: GradesTabProps): JSX.Element {
  const { standings, unchecked, behind } = results;
  const having = (test: (attempt: MarkedAttempt) => boolean): number =>
    standings.filter(({ levels }) => levels.some(({ attempts }) => attempts.some(test))).length;
  const flags = standings.map(standingFlags);
  const flagged = (flag: Flag): number => flags.filter((theirs) => theirs.includes(flag)).length;
  const lateLost = course.assignment.countLate
    ? 0
    : flags.filter((theirs) => theirs.includes('late') && !theirs.includes('extension')).length;
  const failed = unchecked.filter(({ failure }) => failure !== undefined).length;
  const toMark = leftToMark(questionsOf(course, results));
  const concerns: [count: number, flag: Flag, text: string][] = [
    [unchecked.length - failed, 'checking', 'still being checked, and left out until that is done'],
    [behind.size, 'checking', 'with new work that is still being checked, and is not in their grade yet'],
    [flagged('unverified'), 'unverified', 'whose email is not verified, so may not be theirs'],
    [failed, 'failed', 'whose work could not be checked, and who will be left out'],
    [
      having(({ check, outcome }) => check.verdict === 'other-rules' && !outcome),
      'other-rules',
      'with an attempt under other rules, which earns no stars unless you accept it',
    ],
    [
      having(({ check }) => check.verdict === 'mismatch'),
      'mismatch',
      'with an attempt that does not match, and earns nothing',
    ],
    [flagged('shared-id'), 'shared-id', 'with an id that somebody else gave too, and left out until you choose a row'],
    [flagged('same-file'), 'same-file', 'whose hand-in was also submitted by somebody else'],
    [flagged('identical'), 'identical', 'with work identical to another’s, which costs no points'],
    [lateLost, 'late', 'with late work, which earns nothing unless you count it on their page'],
    [flagged('late-answer'), 'late-answer', 'with a late answer, which is left out unless you count their late work'],
  ];
  const open = concerns.filter(([count]) => count > 0);
  if (standings.length + unchecked.length === 0) return <Note>Nothing has been handed in yet.</Note>;
  if (toMark + open.length === 0)
    return <Note tone="good">Every attempt is checked, and nothing is left to mark.</Note>;
  return (
    <Note tone="warning">
      <b>Before you use these grades</b>
      <ul class="teach-list">
        {toMark > 0 && (
          <li>
            <a href={`#${routeOf(course, 'answers')}`}>{counted(toMark, 'written answer')}</a> still to mark. One with
            no mark earns nothing.
          </li>
        )}
        {open.map(([count, flag, text]) => (
          <li key={flag}>
            <button type="button" class="link" onClick={() => onShow(flag)}>
              {counted(count, 'student')}
            </button>{' '}
            {text}.
          </li>
        ))}
      </ul>
    </Note>
  );
}

export function GradesTab(props: GradesTabProps): JSX.Element {
  const { book, results } = props;
  const { assignment, texts } = book.course;
  const { standings } = results;
  const save = (): void =>
    download(`${fileStem(assignment)}-grades.csv`, toCsv(gradeRows(assignment, texts, standings)), 'text/csv');
  return (
    <>
      <Readiness {...props} />
      <GradebookCard book={book} results={results} />
      <Card title="A spreadsheet of everything">
        <div class="teach-row">
          <p>A row for each student who handed in: points, stars, checks, estimates, answers and your marks.</p>
          <button type="button" class="button" disabled={standings.length === 0} onClick={save}>
            <Icon name="download" /> Save everything (CSV)
          </button>
        </div>
      </Card>
    </>
  );
}
