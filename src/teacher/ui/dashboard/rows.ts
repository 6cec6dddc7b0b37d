/** The grid's rows: everybody who has handed in or should have, with what the teacher should look at. */
import { isListed, type RosterEntry } from '../../../lms/gradebook/roster';
import { LIKENESS_WORDS } from '../../grading';
import type { LevelStanding, MarkedAttempt, Standing } from '../../grading/standing';
import type { Student } from '../../hand-in/hand-in';
import { nameKey, studentKey } from '../../hand-in/student';
import { NAME_ORDER, type Results } from './class-book';

/** The gravest first. */
export const FLAGS = {
  mismatch: { label: 'Not matching', tone: 'red' },
  failed: { label: 'Could not be checked', tone: 'red' },
  'shared-id': { label: 'Shared id', tone: 'red' },
  'same-file': { label: 'Same file', tone: 'amber' },
  missing: { label: 'Missing', tone: 'amber' },
  'not-played': { label: 'Not played', tone: 'grey' },
  deleted: { label: 'Deleted attempts', tone: 'amber' },
  unverified: { label: 'Email not verified', tone: 'amber' },
  'other-rules': { label: 'Other rules', tone: 'amber' },
  identical: { label: 'Identical', tone: 'amber' },
  unlisted: { label: 'Not on the list', tone: 'amber' },
  stuck: { label: 'Stuck', tone: 'blue' },
  late: { label: 'Late', tone: 'grey' },
  'late-answer': { label: 'Late answer', tone: 'grey' },
  'by-file': { label: 'By file', tone: 'grey' },
  left: { label: 'No longer in the class', tone: 'grey' },
  extension: { label: 'Extension', tone: 'blue' },
  'by-hand': { label: 'Set by hand', tone: 'blue' },
  'over-limit': { label: 'Over the limit', tone: 'grey' },
  'same-plan': { label: 'Same plan', tone: 'grey' },
  checking: { label: 'Checking', tone: 'grey' },
} as const;

export type Flag = keyof typeof FLAGS;
export const FLAG_ORDER = Object.keys(FLAGS) as Flag[];

export interface Row {
  /** `workKey` for those who have handed in. */
  key: string;
  student: Student;
  standing?: Standing;
  flags: Flag[];
}

/** A number is a level's place in the assignment. */
export type Column = 'name' | 'points' | 'flags' | number;

export interface View {
  search: string;
  flag: Flag | undefined;
  column: Column;
  descending: boolean;
}

export function attemptFlags({ check, late, overLimit, likeness }: MarkedAttempt): Flag[] {
  const flags: (Flag | false | undefined)[] = [
    check.verdict !== 'verified' && check.verdict,
    likeness && (LIKENESS_WORDS[likeness].byChance ? 'same-plan' : 'identical'),
    late && 'late',
    overLimit && 'over-limit',
  ];
  return flags.filter((flag) => typeof flag === 'string');
}

function flagsOf({ attempts, stuck, deleted, answers }: LevelStanding): Flag[] {
  const flags: (Flag | false)[] = [
    stuck && 'stuck',
    deleted > 0 && 'deleted',
    answers.some(({ late }) => late) && 'late-answer',
  ];
  return [...attempts.flatMap(attemptFlags), ...flags.filter((flag) => flag !== false)];
}

export function standingFlags({ levels, sharedId, senders, ruling, inClass, arrivals }: Standing): Flag[] {
  const flags: (Flag | false | undefined)[] = [
    sharedId && 'shared-id',
    senders.length > 0 && 'same-file',
    inClass?.emailVerified === false && 'unverified',
    inClass?.member === false && 'left',
    inClass && arrivals.length > 0 && 'by-file',
    ruling.extension && 'extension',
    ruling.points !== undefined && 'by-hand',
  ];
  return [...flags.filter((flag) => typeof flag === 'string'), ...levels.flatMap(flagsOf)];
}

/** The students that each entry stands for. Looking them up by key saves comparing every pair. */
function studentsOn(roster: RosterEntry[], students: Student[]): Student[][] {
  const byKey = new Map<string, Student[]>();
  for (const student of students) {
    for (const key of [student.id, student.email].map(studentKey)) byKey.set(key, [...(byKey.get(key) ?? []), student]);
    byKey.delete('');
  }
  return roster.map((entry) =>
    entry.ids.flatMap((id) => byKey.get(studentKey(id)) ?? []).filter((student) => isListed(entry, student)),
  );
}

export function rowsOf(results: Pick<Results, 'standings' | 'unchecked' | 'roster'> & Partial<Results>): Row[] {
  const { standings, unchecked, roster, behind, absent = [] } = results;
  const handedIn: Row[] = [
    ...standings.map((standing) => {
      const { key, student } = standing;
      return { key, student, standing, flags: standingFlags(standing).concat(behind?.has(key) ? 'checking' : []) };
    }),
    ...unchecked.map(({ key, student, failure }): Row => ({ key, student, flags: [failure ? 'failed' : 'checking'] })),
    ...absent.map(({ student, unverified }, index): Row => ({
      key: `absent ${student.email || index}`,
      student,
      flags: unverified ? ['not-played', 'unverified'] : ['not-played'],
    })),
  ];
  const matches = studentsOn(
    roster,
    handedIn.map(({ student }) => student),
  );
  const listed = new Set(matches.flat());
  for (const row of handedIn) {
    if (roster.length > 0 && row.student.id !== '' && !listed.has(row.student)) row.flags.push('unlisted');
    row.flags = FLAG_ORDER.filter((flag) => row.flags.includes(flag));
  }
  const senders = new Set(standings.flatMap((standing) => standing.senders.map(({ name }) => nameKey(name))));
  const missing = roster.flatMap(({ name, ids }, index): Row[] => {
    const student = { name, id: ids[0] ?? '', email: ids.find((id) => id.includes('@')) ?? '' };
    if (matches[index].length > 0) return [];
    return [
      { key: `missing ${index}`, student, flags: senders.has(nameKey(name)) ? ['same-file', 'missing'] : ['missing'] },
    ];
  });
  return [...handedIn, ...missing];
}

/** Dollars differ between variants, so a level sorts by its stars and then its points. */
function valueOf({ standing, flags }: Row, column: Exclude<Column, 'name'>): number {
  if (column === 'flags') return flags.length === 0 ? 0 : FLAG_ORDER.length - FLAG_ORDER.indexOf(flags[0]);
  if (!standing) return -2;
  if (column === 'points') return standing.points;
  const { counted, points } = standing.levels[column];
  return counted?.outcome ? 1e6 * counted.outcome.stars + points.stars + points.estimates + points.answers : -1;
}

const folded = (text: string): string => text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();

export function shownRows(rows: Row[], { search, flag, column, descending }: View): Row[] {
  const words = folded(search).split(/[\s,]+/);
  const isFound = ({ student: { name, id, email } }: Row): boolean => {
    const text = folded(`${name} ${id} ${email}`);
    return words.every((word) => text.includes(word));
  };
  const byName = (a: Row, b: Row): number => NAME_ORDER.compare(a.student.name, b.student.name);
  const order = (a: Row, b: Row): number =>
    column === 'name' ? byName(a, b) : valueOf(a, column) - valueOf(b, column);
  return rows
    .filter((row) => (flag === undefined || row.flags.includes(flag)) && isFound(row))
    .sort((a, b) => (descending ? order(b, a) : order(a, b)) || byName(a, b));
}
