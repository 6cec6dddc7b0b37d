/** Telling the teacher why a grade found no row, and which row it may have meant. */
import { listed } from '../../kit/format';
import { studentKey } from '../../teacher/hand-in/student';
import { labelOf, type Identity, type StudentRow } from './gradebook';
import { indexOf, type Leftover } from './match';
import { ID_KINDS, plainName } from './shapes';

/** What is left of an identity after the usual slips: lost zeros, a lost domain, a name the other way round. */
function looseKeys(who: Identity): string[] {
  const ids = ID_KINDS.map((kind) => studentKey(who[kind]).replace(/^0+|@.*/g, ''));
  const words = who.name.split(/[\s,]+/).map(plainName);
  return [...ids, words.sort().join(' ').trim()];
}

/** Finds the rows that resemble a student. They are offered, never filled. */
export function lookalikesAmong(rows: StudentRow[]): (who: Identity) => StudentRow[] {
  const index = indexOf(rows, looseKeys);
  return (who) => [...new Set(looseKeys(who).flatMap((key) => index.get(key) ?? []))];
}

function describeRows(rows: StudentRow[], joiner: string): string {
  const shown = rows.slice(0, 3).map((row) => `${labelOf(row)} on line ${row.line}`);
  return listed(rows.length > shown.length ? [...shown, 'others'] : shown, joiner);
}

export function describeLeftover({ why, rows }: Leftover<Identity>, lookalikes: StudentRow[]): string {
  if (why === 'several-rows') return `Fits more than one row: ${describeRows(rows, 'and')}.`;
  if (why === 'shared-row') return `Another grade also fits ${describeRows(rows, 'and')}.`;
  return lookalikes.length > 0 ? `Fits no row. Is it ${describeRows(lookalikes, 'or')}?` : 'Fits no row.';
}
