/** What one lesson costs of the free plan: real clients and rules on the emulators, in virtual time. */
import { LEVEL_IDS, aRun, answered, type Player, type Run } from '../scripts/classroom/runs';
import { Seat } from '../scripts/classroom/seat';
import { joinClass } from '../src/cloud/classes/student/joining';
import { createClass } from '../src/cloud/classes/teacher/classes';
import { inLots } from '../src/cloud/classes/teacher/reading';
import { ASKED, LEAVING, START } from '../src/cloud/mirror/rounds';
import type { SchoolSettings } from '../src/cloud/school-settings';
import { nextUniform, openStream } from '../src/kit/random';
import type { Assignment } from '../src/teacher/assignment/assignment';
import { openDashboard } from '../src/teacher/ui/classes/headless';
import { postAssignment } from '../src/teacher/ui/classes/posting';
import { askAgainSoon, fetchLevels } from '../src/cloud/published/kept';
import { aClock } from '../tests/cloud/clock';
import { aSchool, aUser, anEmail, onAnotherPc } from '../tests/cloud/emulators';
import { aProxy } from '../tests/cloud/proxy';
import { LEVEL_TEXTS, anAssignment } from '../tests/teacher/builders';
import { countListening, ruleLookUps } from './cloud-bill';

const MINUTES = 50;
/** Virtual milliseconds. The game saves more often, but only on the PC. */
const STEP_MS = 20_000;
const STEPS = (MINUTES * 60_000) / STEP_MS;
/** For each student. The homework is the last of the runs. */
const RUNS = 8;
const HOMEWORK_RUNS = 3;
const EARLIER_RUNS = 10;
/** These keep the emulator's report on the rules small: before the lesson, and during it. */
const STUDENTS_IN_A_REPORT = 10;
const STEPS_IN_A_REPORT = 10;

export interface Bill {
  writes: number;
  /** By requests, by listeners and by the rules. */
  reads: [requested: number, heard: number, lookedUp: number];
  verified: number;
}

type Clock = ReturnType<typeof aClock>;

/** So that today's PC, which is another, has records to fetch. */
async function playEarlier(school: SchoolSettings, player: Player, name: string, code: string): Promise<void> {
  const seat = await Seat.take(school, aClock(), { email: player.email, name });
  await seat.mirror.run(START);
  await joinClass(seat.session, code);
  for (let played = 0; played < EARLIER_RUNS; played++) {
    const run = aRun(player, LEVEL_IDS[played % 4]);
    await seat.begin(run);
    await seat.finish(run);
  }
  await seat.leave();
}

/** One student's lesson, a step at each `yield`. */
async function* lessonOf(seat: Seat, player: Player, assignment: Assignment, clock: Clock): AsyncGenerator<void> {
  const { session, mirror, factory } = seat;
  const school = { settings: session.connection.settings, connection: () => Promise.resolve(session.connection) };
  await mirror.run(START);
  for (let played = 0; played < RUNS; played++) {
    const homework = played >= RUNS - HOMEWORK_RUNS;
    const run: Run = homework ? aRun(player, assignment.levels[0].id, assignment) : aRun(player, LEVEL_IDS[played % 3]);
    // The Homework page asks for news. The level list asks at most every ten minutes, which is every other run.
    if (homework) await mirror.run(ASKED);
    else if (played % 2 === 0) await (askAgainSoon(session.store), fetchLevels(session.store, school));
    await seat.begin(run);
    const save = run.save();
    const playing = Math.floor((STEPS / RUNS) * (0.55 + 0.2 * nextUniform(player.luck)));
    for (let step = 0; step < playing; step++) {
      await factory.putSave({ level: run.key, savedAt: clock.now(), data: { ...save, log: [step] } });
      yield;
    }
    await seat.finish(run);
    // The debrief, where the last run's questions are answered a few words at a time.
    for (let step = playing; step < Math.floor(STEPS / RUNS); step++) {
      if (played === RUNS - 1) await factory.amendAttempt(run.attempt.id, answered(run, 'Because. '.repeat(step)));
      yield;
    }
    // Leaving a level, or hiding the tab.
    await mirror.run(LEAVING);
  }
}

/** Throws unless every attempt reached the dashboard and was verified. */
export async function billForLesson(students: number): Promise<Bill> {
  const school = await aSchool();
  const owner = await aUser(school, 'Teacher', { verified: true });
  const { id, code } = await createClass(owner, 'Operations');
  const assignment = anAssignment({ attemptLimit: HOMEWORK_RUNS });
  await postAssignment(owner, id, assignment);
  const players = Array.from({ length: students }, (_, index) => ({
    email: anEmail(`student ${index}`),
    skill: index / students,
    luck: openStream(index, 'lesson'),
  }));
  for (const lot of inLots([...players.entries()], STUDENTS_IN_A_REPORT)) {
    await Promise.all(lot.map(([index, player]) => playEarlier(school, player, `Student ${index}`, code)));
    await ruleLookUps(school);
  }

  const [proxy, clock, listening] = [await aProxy(school), aClock(), countListening()];
  let lookedUp = 0;
  const teacher = await onAnotherPc(owner, undefined, proxy.school);
  // In Node, listeners speak gRPC, which the proxy does not.
  teacher.connection.settings = school;
  const dashboard = await openDashboard(teacher, id, assignment.id, LEVEL_TEXTS, () => clock.now());
  await dashboard.settled();
  const seats = await Promise.all(players.map((player) => Seat.take(proxy.school, clock, player)));
  const lessons = seats.map((seat, index) => lessonOf(seat, players[index], assignment, clock));
  for (let step = 0; step < STEPS; step++) {
    await Promise.all(lessons.map((lesson) => lesson.next()));
    for (const { session } of seats) session.activity.add(STEP_MS);
    await clock.advance(STEP_MS);
    await dashboard.settled();
    await dashboard.writeVerified();
    if (step % STEPS_IN_A_REPORT === 0) lookedUp += await ruleLookUps(school);
  }
  await Promise.all(seats.map((seat) => seat.leave()));

  const attemptsIn = ({ standings }: Awaited<ReturnType<typeof dashboard.settled>>) =>
    standings.flatMap(({ levels }) => levels.flatMap(({ attempts }) => attempts));
  const results = await dashboard.settled((all) => attemptsIn(all).length >= students * HOMEWORK_RUNS);
  await dashboard.close();
  proxy.close();
  const verified = attemptsIn(results).filter(({ check }) => check.verdict === 'verified').length;
  if (verified !== students * HOMEWORK_RUNS) throw new Error(`Only ${verified} attempts were verified.`);
  const { writes, reads } = proxy.billed;
  return { writes, reads: [reads, listening.reads, lookedUp + (await ruleLookUps(school))], verified };
}
