/** Joins the gradebook panel to a class: its grades go out, and the export's students may come in as its list. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import { rosterOf, type RosterEntry } from '../../../lms/gradebook/roster';
import { gradebookIdentity, mostPoints } from '../../grading';
import { Card } from '../frame';
import { GradebookPanel } from '../gradebook-panel';
import type { Filling } from '../gradebook-panel.filling';
import type { ClassBook, Results } from './class-book';

/** A book lasts for as long as its assignment is open, and this card only until another tab is chosen. */
const fillings = new WeakMap<ClassBook, Filling>();

const studentsIn = ({ gradebook, choices }: Filling): RosterEntry[] => rosterOf(gradebook, choices.match);
const alike = (one: RosterEntry[], other: RosterEntry[]): boolean => JSON.stringify(one) === JSON.stringify(other);

export function GradebookCard({ book, results }: { book: ClassBook; results: Results }): JSX.Element {
  const { assignment, texts } = book.course;
  const { standings, roster } = results;
  const [filling, setFilling] = useState(fillings.get(book));
  const grades = useMemo(() => standings.map((one) => ({ ...gradebookIdentity(one), score: one.points })), [standings]);
  const offered = useMemo(() => (filling ? studentsIn(filling) : []), [filling]);
  const adopted = useMemo(() => alike(roster, offered), [roster, offered]);

  function change(next: Filling): void {
    const fresh = next.gradebook !== filling?.gradebook;
    // A list that came from this export follows the column that students are matched by.
    const follows = fresh ? roster.length === 0 : adopted && next.choices.match !== filling.choices.match;
    if (follows) book.setRoster(studentsIn(next));
    fillings.set(book, next);
    setFilling(next);
  }

  return (
    <Card title="Your LMS’s gradebook">
      <GradebookPanel grades={grades} outOf={mostPoints(assignment, texts)} filling={filling} onFilling={change} />
      {offered.length > 0 && !adopted && (
        <div class="teach-row">
          <p class="teach-hint">
            Your class list has {counted(roster.length, 'student')}, and is not changed by this export.
          </p>
          <button type="button" class="button" onClick={() => book.setRoster(offered)}>
            Use this export’s {counted(offered.length, 'student')}
          </button>
        </div>
      )}
    </Card>
  );
}
