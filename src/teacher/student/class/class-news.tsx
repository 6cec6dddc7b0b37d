/** What a student must be told about their classes, above their homework. */
import type { ComponentChildren, JSX } from 'preact';
import { amendClass, type ClassNote } from '../../../cloud/classes/student/notes';
import type { SchoolPorts } from '../../ports';
import { HOMEWORK_SHELF, amendEnrolment, type ClassLink, type Enrolment } from '../enrolment';
import { Note } from '../pieces';
import { useRequest } from './use-school';

export interface ClassNewsProps {
  ports: SchoolPorts;
  classes: ClassNote[];
  enrolments: Enrolment[];
  reread: () => Promise<void>;
}

function Dismissable({ onDismiss, children }: { onDismiss: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <Note tone="warning" role="alert">
      {children}{' '}
      <button type="button" class="link" onClick={onDismiss}>
        Dismiss
      </button>
    </Note>
  );
}

/** The withdrawal that took it off the page, unless the student has been told. */
function withdrawalOf({ removed, classes = [], withdrawalSeen = 0 }: Enrolment): ClassLink | undefined {
  return classes.find(({ withdrawn, ended, postedAt }) => removed && withdrawn && !ended && postedAt > withdrawalSeen);
}

export function ClassNews({ ports: { school, shelf }, classes, enrolments, reread }: ClassNewsProps): JSX.Element {
  const { problem, make } = useRequest();
  const dismiss = (note: ClassNote): void =>
    make(async () => amendClass(await school!.session(), note, { ended: 'left' }).then(reread));
  const problems = classes.flatMap((note) => (note.ended ? [] : Object.values(note.problems ?? {})));
  return (
    <>
      {classes
        .filter(({ ended }) => ended === 'removed')
        .map((note) => (
          <Dismissable key={note.id} onDismiss={() => dismiss(note)}>
            You are no longer in “{note.name}”: {note.teacher} has removed you or deleted the class. Your own work is
            kept.
          </Dismissable>
        ))}
      {enrolments.map((enrolment) => {
        const { id, title } = enrolment.assignment;
        const withdrawalSeen = withdrawalOf(enrolment)?.postedAt;
        const seen = (): void => make(() => amendEnrolment(shelf(HOMEWORK_SHELF), id, { withdrawalSeen }).then(reread));
        return (
          withdrawalSeen !== undefined && (
            <Dismissable key={id} onDismiss={seen}>
              Your teacher has withdrawn “{title}”. Any work that you did is kept, and comes back if it is posted again.
            </Dismissable>
          )
        );
      })}
      {[...problems, ...(problem === undefined ? [] : [problem])].map((text, index) => (
        <Note key={index} tone="alarm" role="alert">
          {text}
        </Note>
      ))}
    </>
  );
}
