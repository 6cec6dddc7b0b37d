/** Writing to a table that others are writing to, over a line that may be cut. */
import { writeBatch, type WriteBatch } from 'firebase/firestore/lite';
import type { OnlineTable } from '../../kit/table';
import { answered, codeOf } from '../errors';
import type { Session } from '../session';
import { fetchTable } from './documents';

/** Three others may each get in first. */
const MOST_TRIES = 4;
const OVERTAKEN = ['permission-denied', 'not-found', 'aborted'];

export const NO_TABLE = 'That table has closed, or has started without you. Ask its host for another.';

export interface Amendment {
  /** Whether the table is already as this would leave it. A table that is gone is `undefined`. */
  isDone(table: OnlineTable | undefined): boolean;
  /** Throws a sentence if the table no longer allows it. */
  write(batch: WriteBatch, table: OnlineTable): unknown;
  /** Why the rules would refuse it though the table has not changed. */
  refusal?: string;
}

/**
 * The rules take a write only on top of the table that it was made from, so none can land twice. After a failure the
 * table is read again, which tells a lost answer from a lost request, and both from another player's write.
 */
export async function amend(session: Session, seen: OnlineTable, amendment: Amendment): Promise<void> {
  let table: OnlineTable | undefined = seen;
  for (let tries = 1; !amendment.isDone(table); tries++) {
    if (!table) throw new Error(NO_TABLE);
    const batch = writeBatch(session.connection.db);
    await amendment.write(batch, table);
    try {
      return await answered(batch.commit());
    } catch (error) {
      const before = JSON.stringify(table);
      table = await fetchTable(session, seen.code).catch(() => Promise.reject(error));
      if (amendment.isDone(table)) return;
      if (!OVERTAKEN.includes(codeOf(error) ?? '') || tries === MOST_TRIES) throw error;
      if (JSON.stringify(table) === before) throw amendment.refusal ? new Error(amendment.refusal) : error;
    }
  }
}
