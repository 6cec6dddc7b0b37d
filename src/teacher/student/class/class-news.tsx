/** What a student must be told about their classes, above their homework. */
import type { JSX } from 'preact';
import { amendClass, type ClassNote } from '../../../cloud/classes/student/notes';
import type { SchoolPorts } from '../../ports';
import { Note } from '../pieces';
import { useRequest } from './use-school';

export interface ClassNewsProps {
  ports: SchoolPorts;
  classes: ClassNote[];
  reread: () => Promise<void>;
}

export function ClassNews({ ports: { school }, classes, reread }: ClassNewsProps): JSX.Element {
  const { problem, make } = useRequest();
  const dismiss = (note: ClassNote): void =>
    make(async () => amendClass(await school!.session(), note, { ended: 'left' }).then(reread));
  const problems = classes.flatMap((note) => (note.ended ? [] : Object.values(note.problems ?? {})));
  return (
    <>
      {classes
        .filter(({ ended }) => ended === 'removed')
        .map((note) => (
          <Note key={note.id} tone="warning" role="alert">
            You are no longer in “{note.name}”: {note.teacher} has removed you or deleted the class. Your own work is
            kept.{' '}
            <button type="button" class="link" onClick={() => dismiss(note)}>
              Dismiss
            </button>
          </Note>
        ))}
      {[...problems, ...(problem === undefined ? [] : [problem])].map((text, index) => (
        <Note key={index} tone="alarm" role="alert">
          {text}
        </Note>
      ))}
    </>
  );
}
