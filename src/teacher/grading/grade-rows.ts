/** Everything about a class's grades, as rows for a spreadsheet. */
import { versionOf, type Level } from '../../games/factory/headless';
import type { Cell } from '../../kit/csv';
import type { Assignment } from '../assignment/assignment';
import type { Student } from '../hand-in/hand-in';
import { assignedLevel, type LevelTexts } from './levels';
import { mostPoints, sumOf } from './points';
import { doubtsAbout, remarksOn } from './remarks';
import type { LevelStanding, MarkedAttempt, Standing } from './standing';

type Column = [heading: string, cell: (standing: LevelStanding) => Cell | undefined];

function tally(heading: string, test: (attempt: MarkedAttempt) => boolean): Column {
  return [heading, ({ attempts }) => attempts.filter(test).length];
}

function yesOrNo(value: boolean | undefined): Cell {
  return value === undefined ? null : value ? 'yes' : 'no';
}

function columnsOf(level: Level): Column[] {
  const estimates = versionOf(level, undefined).estimates.flatMap((_, index): Column[] => [
    [`estimate ${index + 1}`, (standing) => standing.estimates.at(index)?.given],
    [
      `estimate ${index + 1} expected`,
      ({ estimates: all }) => all[index] && Number(all[index].expected.toPrecision(6)),
    ],
    [`estimate ${index + 1} right`, (standing) => yesOrNo(standing.estimates.at(index)?.right)],
  ]);
  const answers = (level.lesson?.questions ?? []).flatMap((_, index): Column[] => [
    [`answer ${index + 1}`, (standing) => standing.answers.at(index)?.text],
    [`answer ${index + 1} mark`, (standing) => standing.answers.at(index)?.mark],
  ]);
  return [
    ['points', ({ points }) => sumOf(Object.values(points))],
    ['variant', ({ variant }) => variant],
    ['stars', ({ counted }) => counted?.outcome?.stars],
    ['dollars', ({ counted }) => counted?.outcome?.score],
    ['star points', ({ points }) => points.stars],
    ['estimate points', ({ points }) => points.estimates],
    ['answer points', ({ points }) => points.answers],
    tally('attempts', () => true),
    tally('verified', ({ check }) => check.verdict === 'verified'),
    tally('not matching', ({ check }) => check.verdict === 'mismatch'),
    tally('other rules', ({ check }) => check.verdict === 'other-rules'),
    tally('late', ({ late }) => late),
    ['stuck', ({ stuck }) => yesOrNo(stuck)],
    ['remarks', (standing) => remarksOn(standing).join(' ')],
    ...estimates,
    ...answers,
  ];
}

/** Who a grade is for. With a shared id, the id and email are marked so that they fit no gradebook's row. */
export function gradebookIdentity({ student, sharedId }: Standing): Student {
  if (!sharedId) return student;
  const marked = (text: string): string => text && `${text} (shared ${sharedId.holder})`;
  return { name: student.name, id: marked(student.id), email: marked(student.email) };
}

const STUDENT_COLUMNS: [heading: string, cell: (standing: Standing) => Cell][] = [
  ['handed in', ({ handedInAt }) => new Date(handedInAt).toISOString()],
  ['set by hand', ({ ruling }) => yesOrNo(ruling.points !== undefined)],
  ['earned', ({ earned }) => earned],
  ['extension', ({ ruling }) => yesOrNo(ruling.extension ?? false)],
  ['remarks', (standing) => doubtsAbout(standing).join(' ')],
  ['files', ({ arrivals }) => [...new Set(arrivals.map(({ file }) => file))].join(' | ')],
];

const ATTENDANCE_COLUMNS: typeof STUDENT_COLUMNS = [
  ['email verified', ({ inClass }) => yesOrNo(inClass?.emailVerified)],
  ['in the class', ({ inClass }) => yesOrNo(inClass?.member)],
];

const timeOf = (time: number | undefined): Cell => (time === undefined ? null : new Date(time).toISOString());

/** Of the attempt that counts, or failing that the last. */
const CLASS_COLUMNS: Column[] = [
  ['received', ({ counted, attempts }) => timeOf((counted ?? attempts.at(-1))?.received?.at)],
  ['played', ({ counted, attempts }) => timeOf((counted ?? attempts.at(-1))?.finishedAt)],
  ['deleted attempts', ({ deleted }) => deleted],
];

/** A heading row, then a row for each student. `score` is their points, which is what a gradebook takes. */
export function gradeRows(assignment: Assignment, levelTexts: LevelTexts, standings: Standing[]): Cell[][] {
  const ofClass = standings.some(({ inClass }) => inClass);
  const own = ofClass ? [...STUDENT_COLUMNS, ...ATTENDANCE_COLUMNS] : STUDENT_COLUMNS;
  const more = ofClass ? CLASS_COLUMNS : [];
  const columns = assignment.levels.map((assigned) => [...columnsOf(assignedLevel(assigned, levelTexts)), ...more]);
  const most = mostPoints(assignment, levelTexts);
  const headings = assignment.levels.flatMap(({ id }, index) => columns[index].map(([heading]) => `${id}: ${heading}`));
  const rows = standings.map((standing) => {
    const { name, id, email } = gradebookIdentity(standing);
    return [
      name,
      id,
      email,
      standing.points,
      most,
      ...own.map(([, cell]) => cell(standing)),
      ...standing.levels.flatMap((level, index) => columns[index].map(([, cell]) => cell(level) ?? null)),
    ];
  });
  return [['name', 'id', 'email', 'score', 'out of', ...own.map(([heading]) => heading), ...headings], ...rows];
}
