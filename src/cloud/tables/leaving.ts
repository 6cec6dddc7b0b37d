/** How tables go: by the last player to leave, by age, or with their class. */
import { arrayRemove, collection, deleteDoc, deleteField, getDocs, query, where } from 'firebase/firestore/lite';
import { writeBatch, type QueryConstraint, type WriteBatch } from 'firebase/firestore/lite';
import type { OnlineTable } from '../../kit/table';
import { answered } from '../errors';
import type { Session } from '../session';
import { amend } from './amend';
import { chatOffRef } from './chat-switch';
import { TABLES, ownRef, readTable, tableRef, uidOf } from './documents';

const DAY_MS = 86_400_000;
/** For which a finished table stays on the list. */
const FINISHED_MS = 2 * DAY_MS;
/** After which any member may delete an idle table. The rules hold the same figure. */
const FORGOTTEN_MS = 30 * DAY_MS;

export async function tablesWhere(session: Session, filter: QueryConstraint): Promise<OnlineTable[]> {
  const { docs } = await answered(getDocs(query(collection(session.connection.db, TABLES), filter)));
  return docs.flatMap((stored) => readTable(stored.id, stored.data()) ?? []);
}

function deleteBelongings(
  session: Session,
  batch: WriteBatch,
  { code, players, members }: OnlineTable,
  uid: string,
): void {
  if (!players.includes(uid) || !members.includes(uid)) return;
  batch.delete(ownRef(session, code, 'chains', uid)).delete(ownRef(session, code, 'chat', uid));
}

function deleteWhole(session: Session, batch: WriteBatch, table: OnlineTable): WriteBatch {
  for (const uid of table.players) deleteBelongings(session, batch, table, uid);
  return batch.delete(tableRef(session, table.code));
}

function deleteTable(session: Session, table: OnlineTable): Promise<void> {
  return answered(deleteWhole(session, writeBatch(session.connection.db), table).commit());
}

function withoutPlayer({ stage, host, players }: OnlineTable, uid: string): object {
  const gone = arrayRemove(uid);
  if (stage !== 'lobby') return { members: gone };
  if (uid === host) return { stage: 'over', members: players.slice(0, -1) };
  return { members: gone, players: gone, [`links.${uid}`]: deleteField() };
}

/** `nameless` also rubs out the player's name, which the others' log would otherwise keep. */
export function quit(session: Session, seen: OnlineTable, nameless: boolean = false): Promise<void> {
  const uid = uidOf(session);
  return amend(session, seen, {
    isDone: (table) => !table || (!table.members.includes(uid) && !(nameless && table.names[uid])),
    write(batch, table) {
      const alone = [table.members, table.players].some((people) => people.every((one) => one === uid));
      if (alone && table.members.includes(uid)) return deleteWhole(session, batch, table);
      deleteBelongings(session, batch, table, uid);
      const change = { ...withoutPlayer(table, uid), ...(nameless && { [`names.${uid}`]: '' }) };
      return batch.update(tableRef(session, table.code), change);
    },
  });
}

export async function sweep(session: Session, tables: readonly OnlineTable[]): Promise<void> {
  for (const table of tables) {
    const idle = Date.now() - table.movedAt;
    // Whatever fails is tried again the next time that the list is opened.
    if (idle > FORGOTTEN_MS) await deleteTable(session, table).catch(() => undefined);
    else if (table.stage === 'over' && idle > FINISHED_MS) await quit(session, table).catch(() => undefined);
  }
}

/** For the class's teacher, once it has no members who could open more. Safe to repeat. */
export async function deleteClassTables(session: Session, classId: string): Promise<void> {
  for (const table of await tablesWhere(session, where('class', '==', classId))) await deleteTable(session, table);
  await answered(deleteDoc(chatOffRef(session, classId)));
}
