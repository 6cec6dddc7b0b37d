/** What the parts of the cloud, and the pages that use it, know of each other. */
import type { BehaviorSubject } from 'rxjs';
import type { Store } from '../progress/store';
import type { Connection } from './connection';
import type { SchoolSettings } from './school-settings';

export interface Account {
  uid: string;
  /** In lower case. */
  email: string;
  name: string;
  emailVerified: boolean;
}

/** One account, signed in in one tab. */
export interface Session {
  connection: Connection;
  /** Its `uid` and `email` never change. */
  account$: BehaviorSubject<Account>;
  store: Store;
  /** The account's own profile on this PC. */
  profile: string;
  /** Active minutes on every PC, as far as this one knows. */
  minutesPlayed(): number;
}

/** Why errands are being run: a sign-in or reload, a change on this PC, the clock, a page being left, or a request. */
export type Occasion = 'start' | 'change' | 'timer' | 'leaving' | 'asked';

/** Something besides the mirror that must reach the cloud, and is retried and reported with it. */
export interface Errand {
  /** How many pieces of the student's work are not sent yet. It asks only this PC. */
  waiting(): Promise<number>;
  /** Sends and fetches what is due. It is called often, so it keeps its own pace, and is free when nothing is due. */
  run(occasion: Occasion): Promise<void>;
}

export interface SyncStatus {
  /** Pieces of work that are saved here and not sent yet. */
  waiting: number;
  /** Written answers, or homework for a class, are among them. */
  pressing?: boolean;
  sending: boolean;
  /** Why the last try failed, as a sentence that says what to do. */
  problem?: string;
  /** Milliseconds since 1970 of the last round that reached the cloud. Until there is one, records may be missing here. */
  reachedAt?: number;
}

/** The school's Firebase project, as a page sees it. A site with no project has none. */
export interface SchoolLink {
  readonly settings: SchoolSettings;
  /** Known at once after a reload, before Firebase has loaded or answered. */
  readonly account$: BehaviorSubject<Account | undefined>;
  readonly sync$: BehaviorSubject<SyncStatus>;
  /** Loads Firebase's code, once. Nobody need be signed in. */
  connection(): Promise<Connection>;
  /** Rejects, with a sentence, when nobody is signed in. */
  session(): Promise<Session>;
  /** Shows the sign-in over the page, and resolves when it closes, whether or not anyone signed in. */
  signIn(): Promise<void>;
  /** Asks Firebase whether the email has been verified by now, and renews the token that the rules see. */
  checkVerified(): Promise<boolean>;
  /** Sends and fetches now. It never rejects: a failure is in `sync$`. */
  syncNow(): Promise<void>;
}

export function accountProfile(uid: string): string {
  return `account-${uid}`;
}
