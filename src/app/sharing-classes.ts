/** The part of the sharing port that needs Firebase's code. */
import { fetchShared } from '../cloud/shared/fetching';
import { sharedNotes, type SharedNote } from '../cloud/shared/kept';
import type { Session } from '../cloud/session';

export { fetchAllShared } from '../cloud/shared/fetching';
export { sharedNotes };
export { removeLevel, shareLevel } from '../cloud/shared/sharing';

/** Makes a change in a class, and brings this PC's copy up to it. */
export async function changing(
  session: Session,
  classId: string,
  change: (audience: SharedNote) => Promise<void>,
): Promise<void> {
  const audience = (await sharedNotes(session)).find(({ id }) => id === classId);
  if (!audience) throw new Error('You are no longer in this class.');
  await change(audience);
  // The change has been made, whether or not this is answered.
  await fetchShared(session, audience).catch(() => undefined);
}
