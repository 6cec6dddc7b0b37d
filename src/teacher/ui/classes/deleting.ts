/** Deleting a class or a student, both there and among the teacher's own papers. */
import { deleteEmptyClass, emptyClass, removeStudent, type Leaver } from '../../../cloud/classes/teacher/removal';
import type { Session } from '../../../cloud/session';
import { workKey } from '../../hand-in/register';
import { isIdOf } from '../dashboard/markbook';
import { forget, shelvesOf } from './class-shelves';
import { holderOf } from './class-works';

/** Brings this PC and the account's mirror level with each other, or rejects. */
export type Mirroring = () => Promise<void>;

/** The class's own document goes last: until then it is listed, and deleting it again carries on. */
export async function deleteClass(
  session: Session,
  classId: string,
  mirror: Mirroring,
  onProgress?: (deleted: number) => void,
): Promise<void> {
  await emptyClass(session, classId, onProgress);
  // Marks made on another PC must be here to be removed.
  await mirror();
  await forget(session, (id) => id === classId);
  const drafts = shelvesOf(session)('teacher/drafts');
  await drafts.remove((await drafts.all()).map(({ id }) => id).filter((id) => id.startsWith(`classes/${classId}/`)));
  await mirror();
  await deleteEmptyClass(session, classId);
}

export async function dropStudent(
  session: Session,
  classId: string,
  who: Leaver,
  withWork: boolean,
  mirror: Mirroring,
): Promise<void> {
  if (withWork) {
    const { uid, email } = who;
    const key = workKey({ student: { name: '', id: email, email }, holder: holderOf(email) });
    await mirror();
    const isTheirs = (paper: string): boolean =>
      [key, email].includes(paper) || isIdOf(paper, key) || paper.startsWith(`${uid}_`);
    await forget(session, (id, paper) => id === classId && isTheirs(paper));
  }
  await removeStudent(session, classId, who, withWork);
}
