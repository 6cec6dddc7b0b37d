/** The dashboard's state, from files to results, on real shelves and with no screen. */
import { readFileSync } from 'node:fs';
import { filter, firstValueFrom, from, tap, type Observable } from 'rxjs';
import { expect, test } from 'vitest';
import type { TaskSteps } from '../../../src/kit/task-steps';
import { GUEST } from '../../../src/progress/profiles';
import { openShelf, type Shelf } from '../../../src/progress/shelf';
import { openStore } from '../../../src/progress/store';
import type { Assignment } from '../../../src/teacher/assignment/assignment';
import { gradeRows } from '../../../src/teacher/grading';
import type { HandIn } from '../../../src/teacher/hand-in/hand-in';
import { handInText } from '../../../src/teacher/hand-in/hand-in-file';
import { checkSteps } from '../../../src/teacher/ui/checking/check-task';
import { courseOf } from '../../../src/teacher/ui/course';
import { ClassBook } from '../../../src/teacher/ui/dashboard/class-book';
import { answerDigest, markId } from '../../../src/teacher/ui/dashboard/markbook';
import { leftToMark, questionsOf } from '../../../src/teacher/ui/dashboard/replies';
import { rowsOf } from '../../../src/teacher/ui/dashboard/rows';
import { HandInBox } from '../../../src/teacher/ui/hand-ins/hand-in-box';
import { sortSteps } from '../../../src/teacher/ui/hand-ins/sort-task';
import { assignmentDrawer, classDrawers, deleteAssignment, draftDrawer } from '../../../src/teacher/ui/store/cabinet';
import { aPc } from '../../progress/builders';
import { brackets } from '../brackets';
import { DUE, HOUR, aHandIn, aStudent, raiseScore, underOldRules } from '../builders';

const SET = brackets();

function atOnce<Result, Piece extends object>(steps: TaskSteps<Result, Piece>) {
  const progress: (Piece | { result: Result })[] = [];
  for (;;) {
    const step = steps.next();
    if (step.done) return from([...progress, { result: step.value }]);
    if (typeof step.value !== 'number') progress.push(structuredClone(step.value));
  }
}

const first = <T>(source$: Observable<T>, test: (value: T) => boolean) => firstValueFrom(source$.pipe(filter(test)));

async function aTeachersPc() {
  const store = await openStore(aPc());
  return { store, shelf: (name: string) => openShelf(store, GUEST.id, name) };
}

/** The assignment's page in one tab. `replayed` counts the students whose attempts were played again. */
function openPage(shelf: (name: string) => Shelf, assignment: Assignment = SET) {
  const drawers = classDrawers(shelf, assignment.id);
  const box = new HandInBox(assignment, drawers, (task) => atOnce(sortSteps(task)));
  const book = new ClassBook(courseOf(assignment), box, drawers, {
    count: 3,
    run: (task) => atOnce(checkSteps(task)).pipe(tap((step) => (page.replayed += Number('checks' in step)))),
  });
  const page = {
    box,
    book,
    replayed: 0,
    take: (...handIns: HandIn[]) =>
      box.take(handIns.map((one) => ({ name: 'one.txt', file: new File([handInText(one)], 'one.txt') }))),
    results: () => first(book.results$, ({ unchecked }) => unchecked.length === 0),
    points: async () => (await page.results()).standings.map(({ points }) => points),
  };
  return page;
}

test('papers of format 1 open whole, and a check from another release is made again', async () => {
  const { shelf } = await aTeachersPc();
  const sample = readFileSync(new URL('samples/papers-1.json', import.meta.url), 'utf8');
  for (const [name, papers] of Object.entries(JSON.parse(sample) as Record<string, Record<string, unknown>>)) {
    await shelf(name).put(Object.entries(papers).map(([id, data]) => ({ id, data })));
  }
  const [assignment] = (await assignmentDrawer(shelf).all()).papers.values();
  expect(await draftDrawer(shelf).get('new')).toMatchObject({ title: 'Week 4', oneStar: 'si' });
  expect((await classDrawers(shelf, assignment.id).checks.get('00001'))?.checks).toHaveLength(1);
  const page = openPage(shelf, assignment);
  const { standings, roster } = await page.results();
  expect(roster.map(({ name }) => name)).toEqual(['Student 1', 'Student 2']);
  expect(standings[0].levels[0]).toMatchObject({
    points: { answers: 2.5 },
    counted: { check: { verdict: 'other-rules' } },
  });
  expect(standings[1]).toMatchObject({ points: 4.5, sharedId: { holder: 2 }, arrivals: [{ file: 'zed.txt' }] });
  expect(page.box.receipt$.value.skipped).toEqual([{ file: 'a.pdf', why: 'This is a PDF.' }]);
  expect([page.replayed, page.book.problems$.value]).toEqual([2, []]);
});

test('a stored check lasts through a new due time or points, and no other change', async () => {
  const changes: [Partial<Assignment>, number][] = [
    [{}, 0],
    [{ due: 0, attemptLimit: 1, grading: { ...SET.grading, stars: [1, 2, 3] } }, 0],
    [{ seed: 1 }, 1],
    [{ grading: { ...SET.grading, basis: 'plan' } }, 1],
    [{ levels: brackets({}, { overheadPerHour: 999 }).levels }, 1],
    [{ earlier: [{ basis: 'plan', seed: 2, levels: [] }] }, 1],
  ];
  for (const [change, replayed] of changes) {
    const { shelf } = await aTeachersPc();
    const before = openPage(shelf);
    await before.take(aHandIn(SET));
    await before.results();
    const after = openPage(shelf, { ...SET, ...change });
    await after.results();
    expect(after.replayed, Object.keys(change).join()).toBe(replayed);
  }
});

test('a class shared among workers gets each student’s own checks', async () => {
  const page = openPage((await aTeachersPc()).shelf);
  const cheats = Array.from({ length: 31 }, (_, number) => number % 4 === 0);
  await page.take(
    ...cheats.map((cheat, number) => aHandIn(SET, aStudent(number), [cheat ? { edit: raiseScore } : {}])),
  );
  expect(await page.points()).toEqual(cheats.map((cheat) => (cheat ? 0 : 10)));
  expect(page.replayed).toBe(cheats.length);
});

test('two tabs lose nothing of one student, whose added attempt is checked', async () => {
  const { shelf } = await aTeachersPc();
  const [one, other] = [openPage(shelf), openPage(shelf)];
  const whole = aHandIn(SET, aStudent(), [{}, { edit: raiseScore }]);
  await other.results();
  await one.take({ ...whole, attempts: whole.attempts.slice(0, 1) });
  await one.results();
  await other.take({ ...whole, attempts: whole.attempts.slice(1) });
  const [{ levels }] = (await openPage(shelf).results()).standings;
  expect(levels[0].attempts.map(({ check }) => check.verdict)).toEqual(['verified', 'mismatch']);
});

test('an acceptance covers the result that the teacher saw, and not a better one under its id', async () => {
  const page = openPage((await aTeachersPc()).shelf);
  await page.take(aHandIn(SET, aStudent(), [{ edit: underOldRules }]));
  const [standing] = (await page.results()).standings;
  page.book.accept(standing, standing.levels[0].attempts[0].check.id, true);
  expect([standing.points, await page.points()]).toEqual([0, [10]]);
  await page.take(aHandIn(SET, aStudent(), [{ edit: (attempt) => [underOldRules(attempt), raiseScore(attempt)] }]));
  expect(await page.points()).toEqual([0]);
});

test('removing a student or an assignment leaves nothing of them, and spares the rest', async () => {
  const { shelf, store } = await aTeachersPc();
  await assignmentDrawer(shelf).put([[SET.id, SET]]);
  const page = openPage(shelf);
  const ids = ['__proto__', '__proto__2'];
  await page.take(...ids.map((id) => aHandIn(SET, { ...aStudent(), id }, [{ answers: ['Bars.'] }])));
  const { standings } = await page.results();
  expect(leftToMark(questionsOf(page.book.course, await page.results()))).toBe(2);
  const seen = answerDigest(standings[0].levels[0].answers[0]);
  page.book.mark(ids.map((id) => [markId(id, SET.levels[0].id, 0), { points: 1, seen }]));
  page.book.rule(ids[0], { points: 1 });
  await page.book.remove(ids[0]);
  expect(await page.points()).toEqual([11]);
  const stored = async () => (await store.database.papers.toArray()).map(({ id }) => id.split(' ')[0]).sort();
  expect(await stored()).toEqual([SET.id, ids[1], ids[1], ids[1]]);
  page.book.rule(ids[1], { extension: true });
  await page.box.take([{ name: 'a.pdf', file: new File(['%PDF-'], 'a.pdf') }]);
  await deleteAssignment(shelf, SET.id);
  expect(await stored()).toEqual([]);
});

test('on a full disk the class is still graded, and the teacher is told that it is not kept', async () => {
  const { shelf } = await aTeachersPc();
  const page = openPage((name) => ({ ...shelf(name), put: () => Promise.reject(new Error('No room.')) }));
  await page.take(aHandIn(SET));
  expect(await page.points()).toEqual([10]);
  expect(page.box.receipt$.value.warnings).toEqual([expect.stringMatching(/gone when you leave.*No room/)]);
  page.book.setRoster([]);
  expect(await first(page.book.problems$, ({ length }) => length > 0)).toEqual([expect.stringContaining('No room')]);
});

test('newer and damaged papers are counted, and a newer one is not written over', async () => {
  const { shelf } = await aTeachersPc();
  const work = shelf(`teacher/${SET.id}/work`);
  await work.put([
    { id: '00001', data: { format: 2 } },
    { id: '00002', data: null },
  ]);
  const page = openPage(shelf);
  await page.take(aHandIn(SET));
  expect(page.box.receipt$.value.warnings.join()).toMatch(/1 hand-in made by a newer.*1 damaged hand-in.*gone when/);
  expect(await work.get('00001')).toEqual({ format: 2 });
});

test('a hand-in for a later revision is pointed out', async () => {
  const page = openPage((await aTeachersPc()).shelf);
  await page.take({ ...aHandIn(SET), assignment: { ...SET, revisedAt: SET.revisedAt + 1 } });
  expect(page.box.receipt$.value.warnings.join()).toMatch(/later version/);
});

test('a classmate’s id takes over nothing, in another tab or after a reload, and its removal spares the marks', async () => {
  const { shelf } = await aTeachersPc();
  const [page, otherTab] = [openPage(shelf), openPage(shelf)];
  await otherTab.results();
  await page.take(aHandIn(SET, aStudent(), [{ answers: ['Bars.'] }]));
  const seen = answerDigest((await page.results()).standings[0].levels[0].answers[0]);
  page.book.mark([[markId('00001', SET.levels[0].id, 0), { points: 2, seen }]]);
  const zed = { name: 'Zed Slip', id: '00001', email: 'zed@example.edu' };
  const slip = aHandIn(SET, zed, [
    { levers: { 'workers.handler': 2 }, answers: ['Dunno.'], edit: (run) => (run.id = 'z') },
  ]);
  await otherTab.take(slip, slip);
  expect(otherTab.box.receipt$.value).toMatchObject({ taken: 2, repeats: 1 });

  const reloaded = openPage(shelf);
  const rows = async () => rowsOf(await reloaded.results());
  expect(await rows()).toMatchObject([
    { student: aStudent(), flags: ['shared-id'], standing: { points: 12 } },
    { student: zed, flags: ['shared-id'], standing: { points: 7 } },
  ]);
  await reloaded.book.remove((await rows())[1].key);
  expect(await rows()).toMatchObject([{ student: aStudent(), flags: [], standing: { points: 12 } }]);
});

test('a file from two students’ folders, and the skipped files, are still named after a reload', async () => {
  const { shelf } = await aTeachersPc();
  const text = handInText(aHandIn(SET));
  const files = Object.entries({
    'Student 1_1_assignsubmission_file/a.txt': text,
    'Ivy Lazy_7_assignsubmission_file/a.txt': text,
    'Hal_6_assignsubmission_file/a.pdf': '%PDF-',
  }).map(([name, content]) => ({ name, file: new File([content], name) }));
  await openPage(shelf).box.take(files);
  const page = openPage(shelf);
  const results = { ...(await page.results()), roster: [{ name: 'Lazy, Ivy', ids: ['00777'] }] };
  expect(rowsOf(results).map(({ flags }) => flags)).toEqual([
    ['same-file', 'unlisted'],
    ['same-file', 'missing'],
  ]);
  expect(page.box.receipt$.value.skipped).toMatchObject([{ file: files[2].name }]);
  await page.box.take(files);
  expect((await page.results()).standings).toEqual(results.standings);
  expect(page.box.receipt$.value.skipped).toHaveLength(1);
  page.box.clearReceipt();
  await page.take(aHandIn(SET));
  const later = openPage(shelf);
  await later.results();
  expect(later.box.receipt$.value.skipped).toEqual([]);
});

test('an extension and points set by hand are one student’s, are kept, and show in the CSV', async () => {
  const { shelf } = await aTeachersPc();
  const before = openPage(shelf);
  await before.take(...[1, 2, 3].map((number) => aHandIn(SET, aStudent(number), [{ finishedAt: DUE + HOUR }])));
  await before.results();
  before.book.rule('00001', { extension: true });
  before.book.rule('00002', { extension: true });
  before.book.rule('00002', { points: 0 });
  const page = openPage(shelf);
  const [headings, ...rows] = gradeRows(SET, {}, (await page.results()).standings);
  const cells = ['score', 'set by hand', 'earned', 'extension'].map((heading) => headings.indexOf(heading));
  expect(rows.map((row) => cells.map((index) => row[index]))).toEqual([
    [10, 'no', 10, 'yes'],
    [0, 'yes', 10, 'yes'],
    [0, 'no', 0, 'no'],
  ]);
  page.book.rule('00002', { points: undefined });
  expect(await page.points()).toEqual([10, 10, 0]);
});
