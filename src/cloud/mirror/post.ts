import { writeBatch } from 'firebase/firestore/lite';
import { answered, codeOf, isRefusal } from '../errors';
import { patienceFor } from '../parcel';
import { setRecord, type Letter, type Signature } from './documents';
import type { Link } from './link';

/** In one commit. Resolves to Firebase's error if it turned them down, and rejects if it could not be asked. */
export async function post(link: Link, letters: Letter[], signature: Signature): Promise<Error | undefined> {
  link.goOn();
  const batch = writeBatch(link.session.connection.db);
  for (const letter of letters) setRecord(batch, letter, signature);
  try {
    await answered(batch.commit(), patienceFor(...letters.map(({ parcel }) => parcel)));
    return undefined;
  } catch (error) {
    if (isRefusal(error) || codeOf(error) === 'invalid-argument') return error as Error;
    throw error;
  }
}
