/** An assignment that a class has posted. Its work is sent by itself, and a hand-in is only a way out. */
import type { JSX } from 'preact';
import { useEffect, useId, useMemo } from 'preact/hooks';
import type { ClassNote } from '../../../cloud/classes/student/notes';
import type { SchoolLink } from '../../../cloud/session';
import { listed } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import type { AssignmentCardProps } from '../assignment-card';
import { when } from '../due';
import { postedIn } from '../enrolment';
import { HandInDialog } from '../hand-in-dialog';
import { LevelRow } from '../level-row';
import { DueLine, Grading, Instructions, Note, type NoteProps } from '../pieces';
import { BY_RECEIPT, lateNote, nameAndId } from '../words';
import { workOn } from '../work';
import { isUnsent } from './deliveries';
import { Sendings } from './sendings';
import { useLatest } from './use-school';

export interface ClassCardProps extends Omit<AssignmentCardProps, 'user' | 'fixed'> {
  classes: ClassNote[];
  school: SchoolLink;
  /** Nothing of it is held by this PC alone. */
  onSent: () => void;
}

function standing(played: boolean, unsent: boolean, problem: string | undefined): [NoteProps['tone'], string] {
  if (!played) return ['plain', 'There is nothing to hand in: each attempt is sent to your class when it ends.'];
  if (!unsent) return ['calm', 'All your work on this has been sent. There is nothing to hand in.'];
  return ['warning', `Some of your work is not sent yet.${problem === undefined ? '' : ` ${problem}`}`];
}

export function ClassCard(props: ClassCardProps): JSX.Element {
  const { enrolment, amend, records, classes, school, now, handingIn, onHandingIn, onSent } = props;
  const { assignment, student, handedIn } = enrolment;
  const id = useId();
  const { problem } = useLatest(school.sync$);
  const levels = useMemo(() => workOn(enrolment, records, now), [enrolment, records]);
  const deliveries = levels.flatMap((level) => level.deliveries);
  const unsent = deliveries.some(isUnsent);
  const stuck = unsent && problem !== undefined;
  const [tone, text] = standing(deliveries.length > 0, unsent, problem);
  const nameOf = (classId: string): string => classes.find((note) => note.id === classId)?.name ?? 'Your class';
  const names = postedIn(enrolment).map((link) => nameOf(link.id));
  useEffect(() => {
    if (!unsent && !levels.some(({ running }) => running)) onSent();
  }, [levels]);
  return (
    <section class="homework-card" aria-labelledby={id}>
      <h2 id={id}>{assignment.title}</h2>
      <DueLine due={assignment.due} now={now} />
      <p class="homework-student">
        <Icon name="people" /> <b>{listed(names)}</b>
      </p>
      <p class="homework-student">
        <Icon name="user" /> {nameAndId(student)}
      </p>
      <Note tone={tone} role="status">
        {text} {now <= assignment.due && BY_RECEIPT}
      </Note>
      {stuck && (
        <div class="homework-row homework-way-out">
          <button type="button" class="button" onClick={() => onHandingIn(true)}>
            <Icon name="upload" /> Hand in as a file
          </button>
          <span>
            {handedIn
              ? `You made a hand-in file ${when(handedIn.at)}.`
              : 'If it cannot be sent in time, give your teacher the file.'}
          </span>
        </div>
      )}
      {now > assignment.due && <Note tone="warning">{lateNote(assignment, true)}</Note>}
      <Instructions assignment={assignment} />
      <ul class="homework-levels">
        {levels.map((work) => (
          <LevelRow key={work.id} work={work} assignment={assignment}>
            <Sendings work={work} nameOf={names.length > 1 ? nameOf : undefined} />
          </LevelRow>
        ))}
      </ul>
      <div class="homework-foot">
        <Grading assignment={assignment} now={now} forClass />
        {!stuck && deliveries.length > 0 && (
          <button type="button" class="link" onClick={() => onHandingIn(true)}>
            Hand in as a file
          </button>
        )}
      </div>
      {handingIn && <HandInDialog {...{ enrolment, levels, amend }} onClose={() => onHandingIn(false)} />}
    </section>
  );
}
