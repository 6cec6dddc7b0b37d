import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { versionOf, type Level } from '../../../games/factory/headless';
import { FINDING_WORDS } from '../../../games/factory/viewer';
import { counted, figure, listed } from '../../../kit/format';
import { Confirm } from '../../../kit/widgets/confirm';
import type { LevelStanding, Standing } from '../../grading/standing';
import { Card, Note } from '../frame';
import { Flags, studentRoute } from './bits';
import type { ClassBook, Results } from './class-book';
import { MarkField } from './mark-field';
import { answerDigest } from './markbook';
import { leftToMark, questionsOf, type Question } from './replies';
import { standingFlags, type Flag } from './rows';

interface TabProps {
  book: ClassBook;
  results: Results;
}

/** Those that bear on whether an answer is the student's own. */
const DOUBTS: Flag[] = ['mismatch', 'shared-id', 'same-file', 'identical'];

function flagsFor(standing: Standing, place: number): Flag[] {
  const flags = standingFlags({ ...standing, levels: [standing.levels[place]] });
  return DOUBTS.filter((flag) => flags.includes(flag));
}

/** What this student was looking at, which differs from one variant and run to the next. */
function backgroundOf(level: Level, { variant, counted: best }: LevelStanding): string {
  const figures = versionOf(level, variant).estimates.map(({ expected, unit }) => `${figure(expected)} ${unit}`.trim());
  const finding = best?.check.findings.at(0);
  const parts = [
    variant && `Variant ${variant}${figures.length > 0 ? `, whose estimates work out at ${listed(figures)}` : ''}.`,
    finding && `Their debrief: ${FINDING_WORDS[finding]}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

function QuestionCard({ book, results, question }: TabProps & { question: Question }): JSX.Element {
  const [filling, setFilling] = useState(false);
  const { course } = book;
  const { place, text, replies } = question;
  const most = course.assignment.grading.answer;
  const unmarked = replies.filter(({ answer }) => answer.mark === undefined);
  const blank = results.standings.length - replies.length;

  const fill = (): void =>
    book.mark(unmarked.map(({ id, answer }) => [id, { points: most, seen: answerDigest(answer) }]));

  return (
    <Card title={text}>
      <div class="teach-row">
        <p class="teach-hint">
          {counted(replies.length, 'answer')}, and {figure(blank)} blank or too late.{' '}
          {most > 0 ? 'Type a mark, then Enter for the next. Each is kept as you type.' : 'Answers carry no points.'}
        </p>
        {most > 0 && unmarked.length > 0 && (
          <button type="button" class="button small" onClick={() => setFilling(true)}>
            Full marks for the rest
          </button>
        )}
      </div>
      {replies.length > 0 && (
        <table class="teach-table teach-answers" aria-label="Answers">
          <tbody>
            {replies.map((reply) => (
              <tr key={reply.id}>
                <th scope="row">
                  <a href={`#${studentRoute(course, reply.standing.key)}`}>{reply.standing.student.name}</a>
                  <div>
                    <Flags flags={flagsFor(reply.standing, place)} />
                  </div>
                </th>
                <td>
                  <p class="teach-written">{reply.answer.text}</p>
                  <small>{backgroundOf(course.levels[place], reply.standing.levels[place])}</small>
                </td>
                <td>
                  <MarkField
                    {...{ book, results }}
                    id={reply.id}
                    answer={reply.answer}
                    label={`Mark for ${reply.standing.student.name}`}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {filling && (
        <Confirm title="Give full marks?" action="Give them" onConfirm={fill} onClose={() => setFilling(false)}>
          <p>
            This gives {counted(most, 'point')} to the {counted(unmarked.length, 'unmarked answer')} to this question.
            Blank ones still earn nothing.
          </p>
        </Confirm>
      )}
    </Card>
  );
}

/** `current` is a place in the list of all the levels' questions. */
export function AnswersTab(props: TabProps & { current: number; onPick: (current: number) => void }): JSX.Element {
  const { book, results, current, onPick } = props;
  const questions = questionsOf(book.course, results);
  if (questions.length === 0) return <Note>These levels have no written questions.</Note>;

  function next(): void {
    onPick(current + 1);
    // After the next question has been drawn.
    setTimeout(() => document.querySelector<HTMLElement>('.teach-mark input')?.focus());
  }

  return (
    <>
      <div class="teach-chips" role="group" aria-label="Question">
        {questions.map((question, at) => {
          const left = leftToMark([question]);
          return (
            <button key={at} type="button" aria-pressed={at === current} onClick={() => onPick(at)}>
              {book.course.levels[question.place].title}, Q{question.index + 1}{' '}
              {left > 0 && <b>({figure(left)} to mark)</b>}
            </button>
          );
        })}
      </div>
      <QuestionCard key={current} {...{ book, results }} question={questions[current]} />
      {current + 1 < questions.length && (
        <div class="teach-row">
          <button type="button" class="button" onClick={next}>
            Next question
          </button>
        </div>
      )}
    </>
  );
}
