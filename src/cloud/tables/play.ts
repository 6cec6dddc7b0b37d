/** Adding to a table's log. */
import { serverTimestamp } from 'firebase/firestore/lite';
import { entryText, seatsAfter, type Entry, type OnlineTable } from '../../kit/table';
import type { Session } from '../session';
import { amend } from './amend';
import type { Chains } from './chains';
import { tableRef } from './documents';

export const TOO_SOON = 'By the school’s clock, their time is not up yet. Wait a little, and try again.';

export function addEntry(
  session: Session,
  chains: Chains,
  seen: OnlineTable,
  entry: Entry,
  ends: boolean,
): Promise<void> {
  const text = entryText(entry);
  return amend(session, seen, {
    isDone: (table) => table?.log[seen.log.length] === text,
    async write(batch, table) {
      if (table.log.length !== seen.log.length) throw new Error('The game had moved on. Look at the board again.');
      batch.update(tableRef(session, table.code), {
        ...(entry.kind === 'move' && (await chains.reveal(table))),
        ...seatsAfter(table, entry),
        log: [...table.log, text],
        stage: ends ? 'over' : 'playing',
        movedAt: serverTimestamp(),
      });
    },
    ...(entry.kind !== 'move' && entry.by !== entry.seat && { refusal: TOO_SOON }),
  });
}
