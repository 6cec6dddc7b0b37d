/** All that a player has at online tables. */
import { deleteDoc, getDoc, where } from 'firebase/firestore/lite';
import { nameAt, type OnlineTable } from '../../kit/table';
import { answered } from '../errors';
import type { Session } from '../session';
import { linesOf } from './chat';
import { ownRef, uidOf } from './documents';
import { quit, tablesWhere } from './leaving';
import { fetchMuted, mutedRef } from './muted';

function tablesNaming(session: Session): Promise<OnlineTable[]> {
  return tablesWhere(session, where('named', 'array-contains', uidOf(session)));
}

async function exported(session: Session, table: OnlineTable): Promise<object> {
  const { code, game, terms, stage, log } = table;
  const own = async (kind: 'chains' | 'chat'): Promise<Record<string, unknown> | undefined> =>
    (await answered(getDoc(ownRef(session, code, kind)))).data();
  const [chain, chat] = await Promise.all([own('chains'), own('chat')]);
  const said = linesOf(uidOf(session), chat).sort((a, b) => a.at - b.at);
  return {
    code,
    game,
    terms,
    class: table.class,
    stage,
    players: table.players.map((uid) => nameAt(table, uid)),
    log,
    movedAt: new Date(table.movedAt).toISOString(),
    secret: chain?.secret ?? null,
    said: said.map(({ text, at }) => ({ text, at: new Date(at).toISOString() })),
  };
}

/** Plain JSON. */
export async function exportTables(session: Session): Promise<{ tables: object[]; muted: string[] }> {
  const [tables, muted] = await Promise.all([tablesNaming(session), fetchMuted(session)]);
  return { tables: await Promise.all(tables.map((table) => exported(session, table))), muted };
}

/** Their moves stay in the others' logs, with no name. Safe to repeat. */
export async function eraseTables(session: Session): Promise<void> {
  for (const table of await tablesNaming(session)) await quit(session, table, true);
  await answered(deleteDoc(mutedRef(session)));
}
