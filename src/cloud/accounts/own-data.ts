/** All of an account's data: taking a copy, and deleting it. */
import { deleteUser } from 'firebase/auth';
import { deleteDoc } from 'firebase/firestore/lite';
import { listed } from '../../kit/format';
import { deleteProfile, putKnownProfile } from '../../progress/profiles';
import { eraseClassData, exportClassData } from '../classes/student/own-data';
import { listClasses } from '../classes/teacher/classes';
import { answered } from '../errors';
import { eraseRecords, exportRecords } from '../mirror/own-data';
import type { Session } from '../session';
import { eraseTables, exportTables } from '../tables/own-data';
import { confirmPassword } from './credentials';
import { profileOf, type AccountSession } from './open-session';
import { fetchUser, userDocument } from './user-document';

export const EXPORT_FORMAT = 1;

/** Plain JSON. */
export async function exportAccount(session: AccountSession): Promise<object> {
  const [{ details, activity }, unsentVisits, records, classes, classesTaught, onlinePlay] = await Promise.all([
    fetchUser(session),
    session.activity.unsent(),
    exportRecords(session),
    exportClassData(session),
    listClasses(session),
    exportTables(session),
  ]);
  return {
    kind: 'shopfloor-account',
    format: EXPORT_FORMAT,
    exportedAt: new Date().toISOString(),
    account: session.account$.value,
    profile: details,
    activity: { ...activity, unsentVisits },
    records,
    classes,
    classesTaught,
    onlinePlay,
  };
}

/** Nobody else could delete them afterwards, except in the console. */
async function requireNoClasses(session: Session): Promise<void> {
  const names = (await listClasses(session)).map(({ name }) => `“${name}”`);
  if (names.length === 0) return;
  const them = names.length === 1 ? 'it' : 'them';
  throw new Error(`You still teach ${listed(names)}. Delete ${them} on the Teacher page first.`);
}

/** Nothing may be sending meanwhile. The sign-in goes last, so this can be repeated after a failure. */
export async function deleteAccount(session: Session, password: string): Promise<void> {
  const user = await confirmPassword(session, password);
  await requireNoClasses(session);
  await eraseTables(session);
  await eraseClassData(session);
  await eraseRecords(session);
  await answered(deleteDoc(userDocument(session)));
  await deleteProfile(session.store, session.profile);
  await answered(deleteUser(user)).catch(async (error: unknown) => {
    // Still signed in, so play must have somewhere to be saved.
    await putKnownProfile(session.store, profileOf(session.account$.value));
    throw error;
  });
}
