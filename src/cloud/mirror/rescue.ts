/** Gets an attempt that storage refused, and its level, onto the disk after all, or else straight into the cloud. */
import { getDoc } from 'firebase/firestore/lite';
import type { AttemptRecord } from '../../kit/ports';
import { randomId } from '../../kit/random-id';
import type { Address } from '../../progress/database';
import { gameProgress } from '../../progress/game-progress';
import type { Holding } from '../../progress/held';
import { writeAs } from '../../progress/profiles';
import { areTwins, asFinished, forked, placeAttempt, settleSaves } from '../../progress/runs';
import { answered } from '../errors';
import type { Session } from '../session';
import { openRecord, parcelOf, recordAt } from './documents';
import type { Link } from './link';
import { post } from './post';

/** Resolves to what the cloud holds in its place, if anything. */
async function sendNew(link: Link, address: Address, value: unknown): Promise<unknown> {
  const letter = { ref: recordAt(link.session, address), kind: address[0], parcel: parcelOf(address, value) };
  // Signed as a stranger, so that this PC takes it in once it has room.
  const refusal = await post(link, [letter], { ...link.signature, writer: randomId(8) });
  if (!refusal) return undefined;
  const stored = await answered(getDoc(letter.ref));
  if (!stored.exists()) throw refusal;
  return (await openRecord(link.session, stored))?.value;
}

async function sendAttempt(link: Link, game: string, attempt: AttemptRecord): Promise<void> {
  const other = await sendNew(link, ['attempt', game, attempt.id], asFinished(attempt));
  if (other && !areTwins(other as AttemptRecord, attempt)) await sendAttempt(link, game, forked(attempt));
}

function keepAttempt({ store }: Session, { profile, game, record }: Holding<'attempt'>): Promise<void> {
  return writeAs(store, profile, async (database, outbox) => {
    await placeAttempt(database, outbox, { ...record, profile, game });
    await settleSaves(database, outbox, { profile, game, level: record.level });
  });
}

export async function rescue(link: Link): Promise<void> {
  const { store, profile } = link.session;
  const failures: unknown[] = [];
  async function either(holding: Holding, keep: () => Promise<void>, send: () => Promise<unknown>): Promise<void> {
    if (holding.problem === undefined) return;
    try {
      await keep();
      store.held.release([holding]);
    } catch {
      if (holding.sent) return;
      await send().then(
        () => (holding.sent = true),
        (error: unknown) => failures.push(error),
      );
      store.held.changed$.next();
    }
  }

  for (const holding of store.held.list('level', profile)) {
    const { game, record } = holding;
    const { hash, text, imported } = record;
    const keep = (): Promise<void> => gameProgress(store, profile, game).putLevel(record);
    await either(holding, keep, () => sendNew(link, ['level', game, hash], { text, imported }));
  }
  for (const holding of store.held.list('attempt', profile)) {
    const keep = (): Promise<void> => keepAttempt(link.session, holding);
    await either(holding, keep, () => sendAttempt(link, holding.game, holding.record));
  }
  if (failures.length > 0) throw failures[0];
}
