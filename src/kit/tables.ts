/**
 * Online tables, as a game sees them. Every promise rejects with a sentence that says what to do, and every write can
 * be repeated without being doubled.
 */
import type { Observable } from 'rxjs';
import type { Entry, OnlineTable } from './table';

/** The rules hold the same figures. */
export const CHAT_LIMITS = { characters: 200, secondsApart: 2, linesKept: 20, lines: 200 } as const;

export interface Person {
  uid: string;
  name: string;
}

export interface Classmates {
  people: Person[];
  /** There are too many to give them all. */
  more: boolean;
}

export interface ChatLine {
  /** Unique at its table. */
  id: string;
  uid: string;
  text: string;
  /** Milliseconds since 1970, by the server's clock. */
  at: number;
}

export interface Chat {
  /** The player's own classes, and the table's, all allow it. */
  isOpen(table: OnlineTable): Promise<boolean>;
  /** Oldest first. */
  lines(code: string): Observable<ChatLine[]>;
  say(table: OnlineTable, text: string): Promise<void>;
  /** Whom this player has muted, at every table. */
  muted(): Promise<string[]>;
  mute(uid: string, muted: boolean): Promise<void>;
}

export type TableTerms = Pick<OnlineTable, 'terms' | 'class' | 'patience'>;

/** One signed-in player's way to one game's tables. A listener costs reads, so subscribe only while it is shown. */
export interface Tables {
  readonly uid: string;
  readonly chat: Chat;
  /** Why the listeners hear nothing, or `undefined` while they do. They mend themselves. */
  readonly trouble$: Observable<string | undefined>;
  retry(): void;
  /** Those on the player's list, latest first. */
  mine(): Observable<OnlineTable[]>;
  /** `undefined` if there is no such table, or it has started without this player. */
  watch(code: string): Observable<OnlineTable | undefined>;
  /** From a code or a link, as people type and paste them. Throws a sentence. */
  readCode(typed: string): string;
  /** Latest joined first. */
  classes(): Promise<{ id: string; name: string }[]>;
  /** Those whose names start so, which may be with nothing. */
  classmates(classId: string, starting: string): Promise<Classmates>;
  /** Resolves to the new table's code. */
  host(terms: TableTerms): Promise<string>;
  invite(table: OnlineTable, classmate: Person): Promise<void>;
  join(table: OnlineTable): Promise<void>;
  start(table: OnlineTable): Promise<void>;
  /** What this player's move would make the mix, and so their dice. It writes nothing. */
  nextMix(table: OnlineTable): Promise<string>;
  /** Adds to the log as it is in `table`. `ends` claims that the game is then over. */
  add(table: OnlineTable, entry: Entry, ends: boolean): Promise<void>;
  /** Ends a lobby whose host has gone. */
  close(table: OnlineTable): Promise<void>;
  /** Opens the table that follows, or joins it if another player has. Resolves to its code. */
  rematch(table: OnlineTable): Promise<string>;
  /** Declines, gives up a place in the lobby, or takes the table off the list. The last to go deletes it. */
  quit(table: OnlineTable): Promise<void>;
  /** Lets go of those that are long finished or forgotten. It never rejects. */
  sweep(tables: readonly OnlineTable[]): Promise<void>;
}

export interface TablesPort {
  standing(): 'no-school' | 'signed-out' | 'signed-in';
  /** Shows the sign-in. If someone signs in, the game opens afresh at the same route. */
  signIn(): Promise<void>;
  /** Loads Firebase's code. */
  open(): Promise<Tables>;
}
