/** An account's records, for the student who asks for them or wants them gone. */
import { writeBatch } from 'firebase/firestore/lite';
import { clearProfile } from '../../progress/profiles';
import { read, write } from '../../progress/store';
import { answered } from '../errors';
import { MOST_PARTS, ParcelFault, deleteParcel } from '../parcel';
import type { Session } from '../session';
import { isFromNewerVersion, openRecord, pagesOf, recordsOf, type RecordDocument } from './documents';

/** With every part of each, a page is within the 500 writes of a commit. */
const PAGING = { size: 60, patienceMs: 120_000 };

export interface ExportedRecords {
  cloud: object[];
  /** By table. It includes whatever has not been sent. */
  thisPc: Record<string, unknown[]>;
}

async function cloudRecords(session: Session): Promise<object[]> {
  const records: object[] = [];
  for await (const page of pagesOf(recordsOf(session), PAGING)) {
    for (const stored of page) {
      const { kind, pc, receivedAt } = stored.data() as Partial<RecordDocument>;
      const contents = isFromNewerVersion(stored.data())
        ? { problem: 'It was saved by a newer version of Shopfloor.' }
        : await openRecord(session, stored).catch((error: unknown) => {
            if (error instanceof ParcelFault) return { problem: error.message };
            throw error;
          });
      const received = new Date(receivedAt?.toMillis() ?? 0).toISOString();
      if (contents) records.push({ id: stored.id, kind, pc, receivedAt: received, ...contents });
    }
  }
  return records;
}

/** Plain JSON. Rejects if the cloud cannot be reached, so that a part is never taken for the whole. */
export async function exportRecords(session: Session): Promise<ExportedRecords> {
  const { store, profile } = session;
  const cloud = await cloudRecords(session);
  const thisPc = await read(store, async (database) => {
    const uses = await database.levelUses.where({ profile }).toArray();
    const tables: ExportedRecords['thisPc'] = { levels: await database.levels.bulkGet(uses.map(({ hash }) => hash)) };
    for (const name of ['settings', 'saves', 'rivals', 'attempts', 'levelUses', 'papers']) {
      tables[name] = await database.table(name).where({ profile }).toArray();
    }
    return tables;
  });
  return { cloud, thisPc: { ...thisPc, held: store.held.of(profile) } };
}

/** From the cloud, and then from this PC, where the empty profile stays. It is safe to repeat. No round may be running. */
export async function eraseRecords(session: Session): Promise<void> {
  const { connection, store, profile } = session;
  for await (const page of pagesOf(recordsOf(session), PAGING)) {
    const batch = writeBatch(connection.db);
    for (const stored of page) deleteParcel(batch, stored.ref, Math.min(Number(stored.get('parts')), MOST_PARTS));
    await answered(batch.commit());
  }
  await write(store, (database) => clearProfile(database, profile));
  store.held.forget(profile);
}
