/** A class to look round, made through the same code and rules as a real one. Its students are invented. */
import { joinClass } from '../../src/cloud/classes/student/joining';
import { createClass } from '../../src/cloud/classes/teacher/classes';
import { START, ASKED } from '../../src/cloud/mirror/rounds';
import type { SchoolSettings } from '../../src/cloud/school-settings';
import { openStream } from '../../src/kit/random';
import type { Assignment } from '../../src/teacher/assignment/assignment';
import { FAIR_SEEDS } from '../../src/teacher/assignment/fair-seeds';
import { postAssignment } from '../../src/teacher/ui/classes/posting';
import { aClock } from '../../tests/cloud/clock';
import { aUser, setInConsole } from '../../tests/cloud/emulators';
import { HOUR, anAssignment, builtIn } from '../../tests/teacher/builders';
import { LEVEL_IDS, aRun, answered, type Player } from './runs';
import { Seat } from './seat';

export const TEACHER = 'teacher@example.edu';
export const studentEmail = (number: number): string => `student${number}@example.edu`;

const MINUTE = 60_000;

function assignmentsAt(now: number): Assignment[] {
  const terms = { revisedAt: now, attemptLimit: 3, due: Math.ceil(now / HOUR + 7 * 24) * HOUR };
  return [
    anAssignment({ ...terms, id: 'de0000000001', title: 'Order quantities', seed: FAIR_SEEDS[0] }),
    anAssignment({
      ...terms,
      id: 'de0000000002',
      title: 'Safety stock',
      seed: FAIR_SEEDS[1],
      levels: builtIn('desk-lamps'),
    }),
  ];
}

async function study(seat: Seat, player: Player, number: number, assignments: Assignment[]): Promise<void> {
  const play = async (level: string, skill: number, assignment?: Assignment) => {
    const run = aRun({ ...player, skill }, level, assignment);
    await seat.begin(run);
    await seat.finish(run);
    seat.session.activity.add(7 * MINUTE);
    return run;
  };
  for (const level of LEVEL_IDS.slice(0, 1 + (number % 5))) await play(level, player.skill);
  if (number % 3 === 0) await seat.playFrenzy(0.6 + 0.4 * player.skill, number);
  // The first student is the visitor's to play, and the second assignment has only just been begun.
  for (const assignment of assignments.slice(0, number === 1 ? 0 : number % 4 === 0 ? 2 : 1)) {
    const tries = 1 + (number % 3);
    for (let tried = 1; tried <= tries; tried++) {
      const run = await play(assignment.levels[0].id, (player.skill * tried) / tries, assignment);
      const text = `Simulated answer: my run scored ${Math.round(run.attempt.report.score)}.`;
      if (tried === tries) await seat.factory.amendAttempt(run.attempt.id, answered(run, text));
    }
  }
}

/** The teacher is an administrator too. */
export async function fillClass(school: SchoolSettings, size: number): Promise<{ id: string; code: string }> {
  const teacher = await aUser(school, 'Demo Teacher', { verified: true, email: TEACHER });
  await setInConsole(school, `admins/${TEACHER}`);
  const made = await createClass(teacher, 'Operations 101');
  const assignments = assignmentsAt(Date.now());
  for (const assignment of assignments) await postAssignment(teacher, made.id, assignment);

  const enrol = async (number: number): Promise<void> => {
    const player = {
      email: studentEmail(number),
      skill: ((number * 7) % size) / (size - 1),
      luck: openStream(number, 'student'),
    };
    const name = `Student ${number}`;
    await aUser(school, name, { verified: number !== size, email: player.email });
    const seat = await Seat.take(school, aClock(), player);
    await seat.mirror.run(START);
    await joinClass(seat.session, made.code);
    await seat.mirror.run(ASKED);
    await study(seat, player, number, assignments);
    await seat.leave();
    const { waiting, problem } = seat.mirror.status$.value;
    if (waiting > 0 || problem) throw new Error(`${name}’s work did not reach the emulators. ${problem ?? ''}`);
  };
  await Promise.all(Array.from({ length: size }, (_, index) => enrol(index + 1)));
  return made;
}
