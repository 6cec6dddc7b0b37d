/** A large class on a bad network, whose tabs are closed in mid-write, and what the cloud holds afterwards. */
import { LEVEL_IDS, aRun, type Run } from '../scripts/classroom/runs';
import { Seat } from '../scripts/classroom/seat';
import { countId } from '../src/cloud/classes/documents';
import { joinClass } from '../src/cloud/classes/student/joining';
import { createClass } from '../src/cloud/classes/teacher/classes';
import { ASKED, LEAVING, START } from '../src/cloud/mirror/rounds';
import type { SchoolSettings } from '../src/cloud/school-settings';
import { nextUniform, openStream } from '../src/kit/random';
import type { Assignment } from '../src/teacher/assignment/assignment';
import { postAssignment } from '../src/teacher/ui/classes/posting';
import { aClock } from '../tests/cloud/clock';
import { aSchool, aUser, anEmail, inConsole } from '../tests/cloud/emulators';
import { aProxy, type Fate } from '../tests/cloud/proxy';
import { aPc } from '../tests/progress/builders';
import { anAssignment } from '../tests/teacher/builders';

/** Students who are at it at the same moment. More would only queue for the emulator. */
const AT_ONCE = 40;
/** Shares of Firestore's requests that never arrive, and that land but go unanswered. */
const CUT_BEFORE = 0.15;
const CUT_AFTER = 0.15;
/** The share of commits during which the tab is closed. */
const CLOSING = 0.15;
const HOMEWORK_RUNS = 2;

export interface Weather {
  attempts: number;
  cuts: number;
  closings: number;
  lost: number;
  doubled: number;
}

interface Class {
  school: SchoolSettings;
  id: string;
  code: string;
  assignment: Assignment;
}

interface Played {
  uid: string;
  email: string;
  runs: Run[];
}

async function playThrough({ school, code, assignment }: Class, number: number, weather: Weather): Promise<Played> {
  const player = { email: anEmail(`student ${number}`), skill: 0.5, luck: openStream(number, 'play') };
  const [proxy, clock, luck, pc] = [await aProxy(school), aClock(), openStream(number, 'network'), aPc()];
  let seat = await Seat.take(proxy.school, clock, { email: player.email, name: `Student ${number}` }, pc);
  await joinClass(seat.session, code);
  await seat.mirror.run(START);

  let closed = false;
  proxy.set(({ service, verb }): Fate => {
    if (service === 'auth') return 'pass';
    // A tab that has been closed sends no more.
    if (closed) return 'cut-before';
    const draw = nextUniform(luck);
    if (verb === 'commit' && nextUniform(luck) < CLOSING) {
      closed = true;
      weather.closings++;
      seat.mirror.stop();
      seat.session.store.database.close();
      return draw < 0.5 ? 'cut-before' : 'cut-after';
    }
    if (draw >= CUT_BEFORE + CUT_AFTER) return 'pass';
    weather.cuts++;
    return draw < CUT_BEFORE ? 'cut-before' : 'cut-after';
  });
  /** A round, and as many reopenings as it takes to end one with the tab still open. */
  async function round(call = LEAVING): Promise<void> {
    for (await seat.mirror.run(call); closed; await seat.mirror.run(START)) {
      await seat.close();
      seat = await Seat.take(proxy.school, clock, player, pc);
      closed = false;
    }
  }

  const homework = Array.from({ length: HOMEWORK_RUNS }, () => aRun(player, assignment.levels[0].id, assignment));
  const runs = [aRun(player, LEVEL_IDS[0]), ...homework];
  for (const run of runs) {
    await seat.begin(run);
    await seat.finish(run);
    await round();
  }
  // The network stays as bad. The student leaves once the screen says that all is sent, and no sooner.
  for (let tries = 0; seat.mirror.status$.value.waiting > 0 && tries < 200; tries++) await round(ASKED);
  await seat.close();
  proxy.close();
  return { uid: seat.session.account$.value.uid, email: player.email, runs };
}

/** Goes by what the console shows, past the rules and the product's own readers. */
async function audit({ school, id, assignment }: Class, students: Played[], weather: Weather): Promise<void> {
  const inClass = [...(await inConsole(school, `classes/${id}/attempts`))];
  const counts = await inConsole(school, `classes/${id}/counts`);
  function compare(found: number, played: number): void {
    weather.lost += Math.max(0, played - found);
    weather.doubled += Math.max(0, found - played);
  }
  for (const { uid, email, runs } of students) {
    weather.attempts += runs.length;
    const records = [...(await inConsole(school, `users/${uid}/records`))].filter(([name]) =>
      name.startsWith('attempt_'),
    );
    const theirs = inClass.filter(([, fields]) => fields.uid.stringValue === uid);
    const count = counts.get(countId(email, assignment.id, assignment.levels[0].id));
    compare(records.length, runs.length);
    compare(new Set(records.map(([, fields]) => fields.digest.stringValue)).size, runs.length);
    for (const { attempt } of runs.slice(1)) compare(theirs.filter(([name]) => name.endsWith(attempt.id)).length, 1);
    compare(theirs.length, HOMEWORK_RUNS);
    compare(Number(count?.count.integerValue ?? 0), HOMEWORK_RUNS);
  }
}

export async function weatherStorm(students: number): Promise<Weather> {
  const school = await aSchool();
  const teacher = await aUser(school, 'Teacher', { verified: true });
  const made = { school, assignment: anAssignment(), ...(await createClass(teacher, 'Operations')) };
  await postAssignment(teacher, made.id, made.assignment);
  const weather = { attempts: 0, cuts: 0, closings: 0, lost: 0, doubled: 0 };
  const played: Played[] = [];
  let next = 0;
  async function takeTurns(): Promise<void> {
    while (next < students) played.push(await playThrough(made, next++, weather));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  await audit(made, played, weather);
  return weather;
}
