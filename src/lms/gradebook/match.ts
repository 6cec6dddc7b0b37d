/** Which row of the export is whose. What is in doubt is reported, never guessed. */
import { studentKey } from '../../teacher/hand-in/student';
import { bareId, type Gradebook, type Identity, type StudentRow } from './gradebook';
import { ID_KINDS, type IdKind } from './shapes';

export interface Leftover<G> {
  grade: G;
  why: 'no-row' | 'several-rows' | 'shared-row';
  /** The rows in doubt. */
  rows: StudentRow[];
}

export interface Matching<G> {
  /** In the export's order. */
  pairs: { grade: G; row: StudentRow }[];
  leftovers: Leftover<G>[];
  /** Rows that get no grade. */
  ungraded: StudentRow[];
}

export interface MatchOptions<G> {
  /** Look for every id, username and email in this column alone. */
  column?: number;
  /** The teacher's own choices, which outrank the ids. */
  byHand?: ReadonlyMap<G, StudentRow>;
}

type Index = Map<string, StudentRow[]>;
/** Past a few, more rows with one id tell the teacher nothing, and would make matching slow. */
const MOST_NAMESAKES = 20;

export function indexOf(rows: StudentRow[], keysOf: (row: StudentRow) => string[]): Index {
  const index: Index = new Map();
  for (const row of rows) {
    for (const key of new Set(keysOf(row))) {
      const namesakes = index.get(key) ?? [];
      if (key !== '' && namesakes.length < MOST_NAMESAKES) index.set(key, [...namesakes, row]);
    }
  }
  return index;
}

/**
 * An id is looked for among ids, a username among usernames, and an address anywhere. Only when a whole class has
 * plainly given another kind are the other columns tried. Even then a number is not, if the export has its own
 * column of them: two numberings overlap by chance.
 */
function finderOf(students: StudentRow[], grades: Identity[], kind: IdKind): (key: string) => StudentRow[] {
  const own = indexOf(students, (row) => [studentKey(row[kind])]);
  const any = indexOf(students, (row) => ID_KINDS.map((each) => studentKey(row[each])));
  const otherKind = !grades.some((grade) => own.has(studentKey(grade[kind])));
  return (key) => {
    const anywhere = key.includes('@') || (otherKind && (own.size === 0 || !/^\d+$/.test(key)));
    return (anywhere ? any : own).get(key) ?? [];
  };
}

/** The one row that all of a student's known ids agree on, or else every row that any of them names. */
function agreed(hits: StudentRow[][]): StudentRow[] {
  const known = hits.filter((rows) => rows.length > 0);
  const all = [...new Set(known.flat())];
  const common = all.filter((row) => known.every((rows) => rows.includes(row)));
  return common.length > 0 ? common : all;
}

export function matchGrades<G extends Identity>(
  { students }: Gradebook,
  grades: G[],
  { column, byHand }: MatchOptions<G> = {},
): Matching<G> {
  const chosen =
    column === undefined ? undefined : indexOf(students, ({ cells }) => [studentKey(bareId(cells[column] ?? ''))]);
  const finders = ID_KINDS.map((kind) =>
    chosen ? (key: string) => chosen.get(key) ?? [] : finderOf(students, grades, kind),
  );
  const claims = grades.map((grade) => {
    const picked = byHand?.get(grade);
    const rows = picked ? [picked] : agreed(ID_KINDS.map((kind, index) => finders[index](studentKey(grade[kind]))));
    return { grade, rows, picked: picked !== undefined };
  });

  const claimants = new Map<StudentRow, G[]>(students.map((row) => [row, []]));
  const pickedRows = new Set(claims.flatMap(({ rows, picked }) => (picked ? rows : [])));
  for (const { grade, rows, picked } of claims)
    if (rows.length === 1 && (picked || !pickedRows.has(rows[0]))) claimants.get(rows[0])?.push(grade);

  const pairs = [...claimants].flatMap(([row, its]) => (its.length === 1 ? [{ grade: its[0], row }] : []));
  const paired = new Set(pairs.map(({ grade }) => grade));
  const leftovers = claims
    .filter(({ grade }) => !paired.has(grade))
    .map(({ grade, rows }): Leftover<G> => {
      if (rows.length === 0) return { grade, why: 'no-row', rows };
      return { grade, why: rows.length > 1 ? 'several-rows' : 'shared-row', rows };
    });
  return { pairs, leftovers, ungraded: students.filter((row) => claimants.get(row)?.length !== 1) };
}
