/** A class on the emulators, whose students send through the real client. No test runner is needed. */
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { sendAnswers, sendAttempt, type Outgoing } from '../../../src/cloud/classes/student/sending';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Session } from '../../../src/cloud/session';
import { LEVEL_EDITION } from '../../../src/games/factory/headless';
import type { Attempt } from '../../../src/games/factory/model/records';
import type { Assignment } from '../../../src/teacher/assignment/assignment';
import { classErrand } from '../../../src/teacher/student/class/errand';
import { anAttempt, type Play } from '../../teacher/builders';
import { aUser, asOwner, emulators, inConsole } from '../emulators';

export async function aMember(
  school: SchoolSettings,
  name: string,
  { id: classId, code }: { id: string; code: string },
) {
  const session: Session = await aUser(school, name);
  const { uid, email } = session.account$.value;
  const student = { name, id: email, email };
  let made = 0;
  await joinClass(session, code);
  await classErrand(session).run('start');
  return {
    session,
    uid,
    email,
    student,
    /** A really simulated attempt. `data` is sent in its place. */
    async send(assignment: Assignment, play: Play = {}, data?: unknown) {
      const attempt = anAttempt(assignment, student, play, made++);
      const { id, answers } = attempt.data as Attempt;
      const known = { classId, id, assignment: assignment.id, edition: LEVEL_EDITION, answers: '', listed: false };
      const outgoing: Outgoing = { ...attempt, ...known, data: data ?? attempt.data };
      const { receipt } = await sendAttempt(session, outgoing, made - 1);
      const answer = (text: string) => sendAnswers(session, outgoing, receipt, [{ ...answers[0], text }], `m${made++}`);
      return { attempt, answer, path: `classes/${classId}/attempts/${uid}_${id}` };
    },
  };
}

const documents = ({ projectId }: SchoolSettings) =>
  `http://${emulators().firestore}/v1/projects/${projectId}/databases/(default)/documents`;

export async function deleteInConsole(school: SchoolSettings, path: string) {
  await asOwner(`${documents(school)}/${path}`, 'DELETE');
}

export async function amendInConsole(school: SchoolSettings, path: string, field: string, value: object) {
  await asOwner(`${documents(school)}/${path}?updateMask.fieldPaths=${field}`, 'PATCH', { fields: { [field]: value } });
}

/** Every document of the project, at any depth, even under one that has been deleted. */
export async function everything(school: SchoolSettings) {
  type Row = { document?: { name: string; fields: Record<string, Record<string, unknown>> } };
  const structuredQuery = { from: [{ allDescendants: true }] };
  const rows = await asOwner<Row[]>(`${documents(school)}:runQuery`, 'POST', { structuredQuery });
  return new Map(
    rows.flatMap(({ document }) =>
      document ? [[document.name.split('/documents/')[1], document.fields] as const] : [],
    ),
  );
}

export async function verifiedOf(school: SchoolSettings, classId: string, email: string) {
  return (await inConsole(school, `classes/${classId}/students`)).get(email)?.verified?.stringValue as
    string | undefined;
}
