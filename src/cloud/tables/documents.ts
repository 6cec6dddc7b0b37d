/** Where a table's documents are, and reading them. docs/ladders-online.md lists their fields. */
import { doc, getDoc, type DocumentReference } from 'firebase/firestore/lite';
import * as z from 'zod/mini';
import { TABLE_FORMAT, type OnlineTable } from '../../kit/table';
import type { Moment } from '../classes/documents';
import { answered, isRefusal } from '../errors';
import type { Session } from '../session';

export const TABLES = 'tables';

export const milliseconds = z.pipe(
  z.custom<Moment>((value) => typeof (value as Partial<Moment> | null)?.toMillis === 'function'),
  z.transform((moment) => Math.floor(moment.toMillis())),
);

const texts = z.array(z.string());
const textOrNone = z.nullable(z.string());
const tableSchema = z.object({
  game: z.string(),
  terms: z.string(),
  class: textOrNone,
  patience: z.int(),
  stage: z.enum(['lobby', 'playing', 'over']),
  host: z.string(),
  players: texts,
  members: texts,
  names: z.record(z.string(), z.string()),
  links: z.record(z.string(), z.string()),
  mix: z.string(),
  opening: textOrNone,
  log: texts,
  turn: z.int(),
  out: z.array(z.int()),
  movedAt: milliseconds,
  rematch: textOrNone,
});

export function uidOf({ account$ }: Session): string {
  return account$.value.uid;
}

export function tableRef({ connection }: Session, code: string): DocumentReference {
  return doc(connection.db, TABLES, code);
}

/** A player's secret, or their lines of chat. They exist only while the player is one of the table's `members`. */
export function ownRef(
  session: Session,
  code: string,
  kind: 'chains' | 'chat',
  uid: string = uidOf(session),
): DocumentReference {
  return doc(tableRef(session, code), kind, uid);
}

/** The rules hold its shape, so this only keeps out a newer format and a slip in the console. */
export function readTable(code: string, data: Record<string, unknown>): OnlineTable | undefined {
  const read = data.format === TABLE_FORMAT ? tableSchema.safeParse(data).data : undefined;
  return read && { code, ...read };
}

export function requireTable(code: string, data: Record<string, unknown>): OnlineTable {
  const table = readTable(code, data);
  if (!table) throw new Error('This version of Shopfloor cannot read that table. Reload the page, and try again.');
  return table;
}

/** `undefined` if there is none, or it has started without this player. */
export async function fetchTable(session: Session, code: string): Promise<OnlineTable | undefined> {
  try {
    const data = (await answered(getDoc(tableRef(session, code)))).data();
    return data && requireTable(code, data);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Anyone may ask for a table that cannot exist. If that is refused too, the rules or the sign-in are at fault.
    await answered(getDoc(tableRef(session, 'none')));
    return undefined;
  }
}
