/** One assignment's counts, by student. A count's id holds only a digest of the email. */
import { hexDigest } from '../../../cloud/classes/documents';
import type { Counts } from '../../../cloud/classes/teacher/counts';
import { counted, listed } from '../../../kit/format';
import type { Assignment } from '../../assignment/assignment';
import type { Attendance } from '../../hand-in/hand-in';
import type { Markbook } from '../dashboard/markbook';

/** By the digest of an email. */
export type Tallies = ReadonlyMap<string, Attendance['counts']>;

export function talliesOf(counts: Counts, { id, levels }: Assignment): Tallies {
  const named = new Map(levels.map((level) => [hexDigest(level.id), level.id]));
  const tallies = new Map<string, Attendance['counts']>();
  for (const [key, count] of counts) {
    const [student, assignment, digest] = key.split('_');
    const level = named.get(digest);
    if (assignment !== id || level === undefined || count <= 0) continue;
    tallies.set(student, [...(tallies.get(student) ?? []), [level, count]]);
  }
  return tallies;
}

/** Says that students' work has gone, and whose, as far as the teacher's own class list and marks can tell. */
export function vanishedNotice(vanished: Tallies, { roster, marks, rulings }: Markbook): string | undefined {
  if (vanished.size === 0) return undefined;
  const attempts = [...vanished.values()].flat().reduce((total, [, count]) => total + count, 0);
  const names = new Map([
    ...[...marks.keys(), ...rulings.keys()].map((paper) => paper.split(' ')[0]).map((id) => [id, id] as const),
    ...roster.flatMap(({ name, ids }) => ids.map((id) => [id.trim().toLowerCase(), name || id] as const)),
  ]);
  const known = [...names].flatMap(([email, name]) => (vanished.has(hexDigest(email)) ? name : []));
  return [
    `${counted(vanished.size, 'student')} made ${counted(attempts, 'attempt')} at this, and ${vanished.size === 1 ? 'is' : 'are'} no longer here or in the grades${known.length > 0 ? `: ${listed(known)}` : ''}.`,
    'Work goes when a student deletes their account, or when you delete it.',
    ...(known.length < vanished.size ? ['A class list with their email would show who.'] : []),
  ].join(' ');
}
