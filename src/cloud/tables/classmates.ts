/** Whom a player can invite. Each name costs a read, so a large class is searched and never listed. */
import { collection, endAt, getDocs, limit, orderBy, query, startAt } from 'firebase/firestore/lite';
import type { QueryConstraint } from 'firebase/firestore/lite';
import { capitalised } from '../../kit/format';
import type { Classmates, Person } from '../../kit/tables';
import { answered } from '../errors';
import type { Session } from '../session';
import { uidOf } from './documents';

const MOST_LISTED = 40;
const MOST_FOUND = 10;

async function membersOf(session: Session, classId: string, ...narrowed: QueryConstraint[]): Promise<Person[]> {
  const members = collection(session.connection.db, 'classes', classId, 'members');
  const { docs } = await answered(getDocs(query(members, orderBy('name'), ...narrowed)));
  return docs.map((one) => ({ uid: one.id, name: String(one.get('name')) }));
}

/** Firestore minds the case of letters, so this tries the ways in which people write their names. */
function spellings(typed: string): string[] {
  const lower = typed.toLowerCase();
  return [...new Set([typed, lower, typed.toUpperCase(), lower.split(' ').map(capitalised).join(' ')])];
}

export async function findClassmates(session: Session, classId: string, starting: string): Promise<Classmates> {
  const most = starting === '' ? MOST_LISTED : MOST_FOUND;
  const pages = await Promise.all(
    spellings(starting).map((start) =>
      membersOf(session, classId, startAt(start), endAt(`${start}\uffff`), limit(most + 1)),
    ),
  );
  const found = new Map(pages.flat().map((person) => [person.uid, person]));
  found.delete(uidOf(session));
  const people = [...found.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return { people, more: pages.some((page) => page.length > most) };
}
