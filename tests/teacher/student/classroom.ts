/** A class on the emulators, and students whose errands run on a clock that the test moves. */
import { joinClass } from '../../../src/cloud/classes/student/joining';
import { classNotes } from '../../../src/cloud/classes/student/notes';
import { createClass } from '../../../src/cloud/classes/teacher/classes';
import { openParcel } from '../../../src/cloud/parcel';
import type { SchoolSettings } from '../../../src/cloud/school-settings';
import type { Occasion, Session } from '../../../src/cloud/session';
import type { Attempt } from '../../../src/games/factory/model/records';
import type { AttemptRecord } from '../../../src/kit/ports';
import { gameProgress } from '../../../src/progress/game-progress';
import type { Assignment } from '../../../src/teacher/assignment/assignment';
import { classErrand } from '../../../src/teacher/student/class/errand';
import { enrolmentsOf, receiptsOf } from '../../../src/teacher/student/class/standing';
import { ownLevel } from '../../../src/teacher/student/own-levels';
import { workOn } from '../../../src/teacher/student/work';
import { postAssignment } from '../../../src/teacher/ui/classes/posting';
import { aUser, inConsole } from '../../cloud/emulators';
import { anAttempt, type Play } from '../builders';

export const MINUTE = 60_000;
export const START = Date.UTC(2020, 0, 6, 9);

export async function aClass(teacher: Session, ...assignments: Assignment[]) {
  const made = await createClass(teacher, 'Operations 101');
  for (const assignment of assignments) await postAssignment(teacher, made.id, assignment);
  const stored = async (kind: string) => inConsole(teacher.connection.settings, `classes/${made.id}/${kind}`);
  const content = (fields: Record<string, Record<string, unknown>>) => {
    const body = { toUint8Array: () => Buffer.from(fields.body.bytesValue as string, 'base64') };
    return openParcel(teacher.connection.db, '', { body, parts: 0, digest: fields.digest.stringValue as string });
  };
  const received = (fields: Record<string, Record<string, unknown>>) =>
    Date.parse(fields.receivedAt.timestampValue as string);
  const inOrder = async (kind: string) => [...(await stored(kind)).values()].sort((a, b) => received(a) - received(b));
  return {
    ...made,
    stored,
    /** In the order of receipt. */
    attempts: async () =>
      Promise.all(
        (await inOrder('attempts')).map(async (fields) => ({
          number: Number(fields.number.integerValue),
          receivedAt: received(fields),
          data: (await content(fields)) as Attempt,
        })),
      ),
    /** The first question's, in the order of receipt. */
    answers: async () =>
      Promise.all((await inOrder('answers')).map(async (one) => ((await content(one)) as Attempt['answers'])[0].text)),
    counts: async () => [...(await stored('counts')).values()].map(({ count }) => Number(count.integerValue)),
  };
}

let played = 0;

export function at(session: Session) {
  const clock = { now: START, minutes: 0 };
  session.minutesPlayed = () => clock.minutes;
  const { email, name } = session.account$.value;
  const errand = classErrand(session, () => clock.now);
  const progress = (game = 'factory') => gameProgress(session.store, session.profile, game);
  return {
    session,
    email,
    clock,
    progress,
    waiting: () => errand.waiting(),
    run(occasion: Occasion = 'change', minutesLater = 0) {
      clock.now += minutesLater * MINUTE;
      return errand.run(occasion);
    },
    enrolments: () => enrolmentsOf(session),
    notes: () => classNotes(session),
    /** What the homework page shows of the first level of the first assignment. */
    async work() {
      const records = { attempts: await progress().attempts(), saves: [], receipts: await receiptsOf(session) };
      return workOn((await enrolmentsOf(session))[0], records, clock.now)[0];
    },
    /** Really simulates an attempt, and records it as the factory does. */
    async play(assignment: Assignment, play: Play = {}, id = email): Promise<AttemptRecord> {
      const handed = anAttempt(assignment, { name, id, email }, play, played++);
      const data = handed.data as Attempt;
      const set = assignment.levels.find((one) => one.id === handed.level)!;
      const { result, score, stars } = data.report;
      const [level, finishedAt] = [ownLevel(assignment, id, set).key, ++clock.now];
      const record = { id: data.id, level, finishedAt, won: result === 'completed', score, stars, data };
      await progress().finishAttempt(record);
      return record;
    },
    write({ id, data }: AttemptRecord, text: string) {
      const [first, ...rest] = (data as Attempt).answers;
      return progress().amendAttempt(id, { ...(data as Attempt), answers: [{ ...first, text }, ...rest] });
    },
    /** Takes another PC's attempts and homework, as the mirror would bring them. */
    async copyFrom({ session: other }: { session: Session }) {
      const [from, to] = [other.store.database, session.store.database];
      await to.attempts.bulkPut(await from.attempts.toArray());
      await to.papers.bulkPut(await from.papers.filter(({ shelf }) => shelf === 'homework').toArray());
    },
  };
}

export async function aMember(school: SchoolSettings, ...codes: string[]) {
  const student = at(await aUser(school, 'Ada Lovelace'));
  for (const code of codes) await joinClass(student.session, code);
  await student.run('start');
  return student;
}
