/** Starts the page as a SCORM package: only its rooms and levels, for the learner whom the LMS names. */
import { JOIN_ROUTE } from '../../cloud/classes/documents';
import { builtInLevels, offerOnly } from '../../games/factory/ui/catalogue';
import { routeOf } from '../../games/factory/ui/routes';
import { messageOf } from '../../kit/message-of';
import { findApi } from '../../lms/scorm/api';
import { ScormSession } from '../../lms/scorm/session';
import { PACKAGE_FILE, readPackageSettings, type PackageSettings } from '../../lms/scorm/settings';
import { putKnownProfile } from '../../progress/profiles';
import { openShelf } from '../../progress/shelf';
import { packAssignment } from '../../teacher/assignment/assignment-file';
import { LINK_ROUTE } from '../../teacher/papers';
import { HOMEWORK_SHELF, enrol } from '../../teacher/student/enrolment';
import { GAMES } from '../games';
import type { Lms } from '../lms';
import type { Services } from '../services';
import { Launch } from './launch';
import { learnerOf } from './learner';
import { LEDGER_SHELF, Ledger } from './ledger';
import { Records, SCORED_GAME } from './records';
import { syllabusOf, type Syllabus } from './syllabus';
import { homeworkNote } from './words';

declare const shopfloorPackage: unknown;

function readPackage(): [PackageSettings, Syllabus] {
  try {
    if (typeof shopfloorPackage === 'undefined') throw new Error(`Its ${PACKAGE_FILE} did not load.`);
    const settings = readPackageSettings(shopfloorPackage);
    return [settings, syllabusOf(settings, Object.fromEntries(builtInLevels().map(({ key, text }) => [key, text])))];
  } catch (cause) {
    const advice = 'If a reload does not help, ask your teacher to make it again.';
    throw new Error(`This SCORM package cannot be used. ${messageOf(cause)} ${advice}`, { cause });
  }
}

/** A sentence, where there is no session to be had. */
function begin({ edition }: PackageSettings): ScormSession | string {
  const api = findApi(window, edition);
  if (!api)
    return `No LMS for SCORM ${edition} was found around this page. Open it from its own activity in your course.`;
  try {
    return new ScormSession(api, edition);
  } catch (error) {
    return `The LMS would not begin a session. (${messageOf(error)}) Go back to your course, and open this again.`;
  }
}

function offers(room: string, { breakRoom, assignment }: PackageSettings, services: Services, named: boolean): boolean {
  const game = GAMES.get(room)?.game;
  if (room === 'break' || (game !== undefined && game !== SCORED_GAME)) return breakRoom;
  if (room === 'homework') return assignment !== undefined || services.school !== undefined;
  if (room === 'account') return services.school !== undefined;
  if (room === 'users') return !named;
  return room !== 'teacher';
}

/** Leaves no step in the history, where Back would only come here again. */
function redirect({ router }: Services, route: string): void {
  location.replace(`#${route}`);
  router.go(route);
}

async function seat(
  services: Services,
  session: ScormSession,
  settings: PackageSettings,
  syllabus: Syllabus,
): Promise<[Launch, Records]> {
  const { store, player } = services;
  const { profile, student } = learnerOf(session, settings);
  const ledger = new Ledger(syllabus, openShelf(store, profile.id, LEDGER_SHELF), session.suspendData);
  // Before the first wait, so that a page that is closed at once still finishes.
  const launch = new Launch(session, ledger);
  // On a full disk the levels still play, and the LMS still gets their score.
  await putKnownProfile(store, profile).catch(() => undefined);
  if (syllabus.assignment) {
    const shelf = openShelf(store, profile.id, HOMEWORK_SHELF);
    await enrol(shelf, syllabus.assignment, student).catch(async (error: unknown) => {
      if (!(await shelf.get(settings.id))) throw error;
    });
  }
  await player.become(profile);
  await ledger.readCopy();
  const records = new Records(services, ledger);
  records.follow();
  return [launch, records];
}

export async function openPackage(services: Services): Promise<Lms> {
  const [settings, syllabus] = readPackage();
  const { assignment } = syllabus;
  const { levels, classCode } = settings;
  offerOnly(levels, settings.texts);
  const session = begin(settings);
  const [launch, records] = typeof session === 'string' ? [session] : await seat(services, session, settings, syllabus);

  // With no LMS to name the student, the homework page asks.
  const homework = assignment && (records ? '/homework' : LINK_ROUTE.slice(1) + packAssignment(assignment));
  const opening = homework ?? (levels.length === 1 ? routeOf(levels[0]) : undefined);
  const { path$ } = services.router;
  if (opening !== undefined && path$.value.length === 0) redirect(services, opening);
  // An assignment's package has no free play to list.
  if (assignment)
    path$.subscribe((path) => path.join() === SCORED_GAME && queueMicrotask(() => redirect(services, '/homework')));

  return {
    offers: (room) => offers(room, settings, services, records !== undefined),
    playRoute: homework ?? `/${SCORED_GAME}`,
    homeworkNote: assignment && records && homeworkNote(assignment, classCode !== undefined),
    watch: (progress, game) => (records && game === SCORED_GAME ? records.watch(progress) : progress),
    launch,
    assignment,
    joinRoute: classCode === undefined ? undefined : JOIN_ROUTE.slice(1) + classCode,
  };
}
