/** The learner whom the LMS names, as a profile on this PC and as an assignment's student. */
import { hexDigest } from '../../cloud/classes/documents';
import { randomId } from '../../kit/random-id';
import type { ScormSession } from '../../lms/scorm/session';
import type { PackageSettings } from '../../lms/scorm/settings';
import type { Profile } from '../../progress/profiles';
import type { Student } from '../../teacher/hand-in/hand-in';
import { STUDENT_LIMITS, studentKey } from '../../teacher/hand-in/student';

export interface Learner {
  profile: Required<Profile>;
  student: Student;
}

/** Each package has a profile of its own for them, and another for practice, which never reaches a score. */
export function learnerOf(
  { learner, mode }: Pick<ScormSession, 'learner' | 'mode'>,
  settings: PackageSettings,
): Learner {
  // Two people may share a name, so someone with no id shares nothing.
  const id = studentKey(learner.id) === '' ? `unnamed-${randomId(4)}` : learner.id;
  const name = (learner.name || id).slice(0, STUDENT_LIMITS.name);
  const digest = hexDigest(JSON.stringify([settings.id, id, mode === 'practice']));
  return {
    profile: { id: `lms-${digest.slice(0, 24)}`, name, knownBy: 'lms' },
    student: { name, id: id.slice(0, STUDENT_LIMITS.id), email: '' },
  };
}
