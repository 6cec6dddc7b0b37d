/** From a password to playing as the account. */
import type { Connection } from '../../cloud/connection';
import { explain } from '../../cloud/errors';
import type { Account } from '../../cloud/session';
import { randomId } from '../../kit/random-id';
import type { Profile } from '../../progress/profiles';
import type { Store } from '../../progress/store';
import { bringProgress, progressSummary } from './belongings';
import { loadFirebase, type Firebase } from './load-firebase';
import { MARKER_FORMAT, type Marker } from './marker';
import type { Notice, Seat } from './seat';

export interface Entry {
  email: string;
  password: string;
  /** Given for a new account only. */
  name?: string;
  kept: boolean;
  /** The profile whose progress joins the account. */
  bring?: Profile;
}

function authenticate(firebase: Firebase, connection: Connection, { name, email, password }: Entry): Promise<Account> {
  return name === undefined
    ? firebase.signIn(connection, email, password)
    : firebase.register(connection, name, email, password);
}

async function adopt(store: Store, from: Profile, account: Account): Promise<Notice> {
  try {
    const what = await progressSummary(store, from.id);
    await bringProgress(store, from, account);
    return { kind: 'adopted', from: from.name, what };
  } catch (error) {
    return { kind: 'not-adopted', problem: explain(error) };
  }
}

/** `wanted` is false once the form has been closed, so that a slow answer signs nobody in behind the next person. */
export async function enter(seat: Seat, store: Store, entry: Entry, wanted: () => boolean): Promise<void> {
  const firebase = await loadFirebase();
  const { markers } = seat;
  const id = randomId(8);
  // In memory until it has succeeded.
  const connection = firebase.connect(seat.settings, { name: markers.appName({ id }) });
  const account = await authenticate(firebase, connection, entry);
  if (entry.name !== undefined) {
    firebase.sendVerification(connection).catch((error: unknown) => seat.mailProblem$.next(explain(error)));
  }
  if (!wanted() || seat.stay) return;

  const notice = entry.bring && (await adopt(store, entry.bring, account));
  const marker: Marker = { format: MARKER_FORMAT, id, kept: entry.kept, account, learner: seat.learner?.id };
  if (markers.write(marker)) await firebase.keepTokens(connection, entry.kept).catch(() => markers.remove(marker));
  await seat.sit(marker, connection);
  if (notice) seat.notice$.next(notice);
}
