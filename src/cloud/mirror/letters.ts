/** Turns an entry of the outbox into a document to write, and strikes it off afterwards. */
import type { Database, MirroredRow, OutboxRow } from '../../progress/database';
import { writeAs } from '../../progress/profiles';
import { isFinished, rivalsFor } from '../../progress/runs';
import { read } from '../../progress/store';
import { partsOf } from '../parcel';
import type { Session } from '../session';
import { parcelOf, recordAt, type Letter } from './documents';
import { gistOf, valueAt } from './values';

export interface Outgoing extends Letter {
  entry: OutboxRow;
  /** The document, once it has landed. */
  outcome: MirroredRow;
}

/** A save waits for the player's choice, and an amendment for its attempt, whose id may yet change. */
async function mustWait(database: Database, { profile, address: [kind, game, name] }: OutboxRow): Promise<boolean> {
  if (kind === 'save') return (await rivalsFor(database, { profile, game, level: name })).length > 0;
  return kind === 'amendment' && (await database.outbox.get([profile, ['attempt', game, name]])) !== undefined;
}

/** An attempt tells every PC that its run's save is over, which spares a write. A large one is still cleared away. */
async function needsRemoval(database: Database, { profile, address }: OutboxRow, base?: MirroredRow): Promise<boolean> {
  const [kind, game] = address;
  if (!base?.address || (kind !== 'save' && kind !== 'paper')) return false;
  return base.parts > 0 || !(await isFinished(database, { profile, game }, base.gist));
}

/** An entry that has changed since it was read stays. */
export function strikeOff(session: Session, sent: { entry: OutboxRow; outcome?: MirroredRow }[]): Promise<void> {
  const { store, profile } = session;
  return writeAs(store, profile, async ({ outbox, mirrored }) => {
    for (const { entry, outcome } of sent) {
      const known = outcome && (await mirrored.get([profile, outcome.id]));
      if (outcome && outcome.revision > (known?.revision ?? 0)) await mirrored.put(outcome);
      if ((await outbox.get([profile, entry.address]))?.mark === entry.mark)
        await outbox.delete([profile, entry.address]);
    }
  });
}

/** `undefined` if it has to wait, or the cloud needs nothing. Rejects with a `ParcelFault` if it is too large. */
export async function letterFor(session: Session, { address }: OutboxRow): Promise<Outgoing | undefined> {
  const { store, profile } = session;
  const ref = recordAt(session, address);
  // One transaction, or another tab could merge an arrival between the value and its base.
  const found = await read(store, (database) =>
    database.transaction('r', database.tables, async () => {
      const entry = await database.outbox.get([profile, address]);
      if (!entry || (await mustWait(database, entry))) return undefined;
      const [value, base] = [await valueAt(database, profile, address), await database.mirrored.get([profile, ref.id])];
      return { entry, value, base, needed: value !== undefined || (await needsRemoval(database, entry, base)) };
    }),
  );
  if (!found) return undefined;
  const { entry, value, base, needed } = found;
  const parcel = parcelOf(address, value);
  if (!needed || parcel.digest === base?.digest) {
    await strikeOff(session, [{ entry }]);
    return undefined;
  }
  const held = value !== undefined && { address, gist: gistOf(address, value) };
  const revision = (base?.revision ?? 0) + 1;
  const outcome = { profile, id: ref.id, revision, digest: parcel.digest, parts: partsOf(parcel), ...held };
  return { ref, kind: address[0], parcel, base, entry, outcome };
}
