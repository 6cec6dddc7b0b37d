/** Takes in one of the cloud's documents. */
import type { DocumentSnapshot } from 'firebase/firestore/lite';
import type { Address } from '../../progress/database';
import { writeAs } from '../../progress/profiles';
import { read } from '../../progress/store';
import { ParcelFault } from '../parcel';
import { isFromNewerVersion, openRecord, type Contents, type RecordDocument } from './documents';
import type { Link } from './link';
import { merge } from './merge';
import { gistOf } from './values';

export const NEWER = 'Some of your work was saved by a newer version of Shopfloor. Reload the page to get it.';
const DAMAGED =
  'One of your records in the school’s Firebase project is damaged, and was left out. Open Shopfloor on the PC where you made it, which still has it.';

async function contentsOf(link: Link, stored: DocumentSnapshot): Promise<Contents | null | undefined> {
  try {
    return await openRecord(link.session, stored);
  } catch (error) {
    if (!(error instanceof ParcelFault)) throw error;
    link.unreadable.set(stored.id, DAMAGED);
    return undefined;
  }
}

/** Resolves to false if a newer version wrote it. `asked` is its address, where it was fetched by that. */
export async function receive(link: Link, stored: DocumentSnapshot, asked?: Address): Promise<boolean> {
  const { store, profile } = link.session;
  const { id } = stored;
  const fields = stored.data() as RecordDocument;
  if (isFromNewerVersion(fields)) {
    link.unreadable.set(id, NEWER);
    return false;
  }
  const { revision, parts, digest, writer, pc, receivedAt } = fields;
  const isStale = (known?: { revision: number }): boolean => known !== undefined && known.revision >= revision;
  if (isStale(await read(store, ({ mirrored }) => mirrored.get([profile, id])))) return true;
  link.unreadable.delete(id);
  const contents = await contentsOf(link, stored);
  link.goOn();

  const merged = await writeAs(store, profile, async (database, outbox) => {
    const known = await database.mirrored.get([profile, id]);
    // Another tab may have got there first.
    if (isStale(known)) return undefined;
    const row = { profile, id, revision, parts, digest: contents === undefined ? '' : digest };
    const held = contents && { address: contents.address, gist: gistOf(contents.address, contents.value) };
    const address = contents?.address ?? known?.address ?? asked;
    await database.mirrored.put({ ...row, ...(contents === undefined ? { address } : held) });
    if (!address || contents === undefined) return undefined;
    // This PC sent it and never heard back, so what it holds now is the same or later.
    if (writer === link.signature.writer) {
      outbox.note(address);
      return undefined;
    }
    const unsent = (await database.outbox.get([profile, address])) !== undefined;
    const from = { name: String(pc), receivedAt: receivedAt.toMillis() };
    await merge({ database, outbox, profile, address, unsent, known, from }, contents?.value);
    return address;
  });
  if (merged) link.onArrival(merged);
  return true;
}
