/** What this PC knows of a student's classes. These shelves are not mirrored, and need none of Firebase's code. */
import { writeAs } from '../../../progress/profiles';
import { openShelf, type Shelf } from '../../../progress/shelf';
import type { Session } from '../../session';

export const NOTE_FORMAT = 1;

export const CLASSES_SHELF = 'class/classes';
export const RECEIPTS_SHELF = 'class/receipts';
export const POSTINGS_SHELF = 'class/postings';
const SHELVES = [CLASSES_SHELF, RECEIPTS_SHELF, POSTINGS_SHELF];

export type Owner = Pick<Session, 'store' | 'profile'>;

/** Times are milliseconds since 1970. */
export interface ClassNote {
  id: string;
  name: string;
  teacher: string;
  /** By the server's clock. Joining again gives a later one. */
  joinedAt: number;
  /** The account's name as this PC last had it. */
  student: string;
  /** `removed` also stands for a deleted class, and is `left` once the student has been told. */
  ended?: 'left' | 'removed';
  /** Joined on this PC, which has yet to ask for counts that an earlier account with this email left. */
  newcomer?: boolean;
  /** When new assignments were last asked for, and when all of them were. */
  fetchedAt?: number;
  wholeAt?: number;
  /** The latest time of posting seen, in seconds and nanoseconds. */
  postedUpTo?: [number, number];
  /** By assignment, why it cannot be used. */
  problems?: Record<string, string>;
  /** The console's document as last sent, with a digest of all but its times. */
  summary?: { at: number; digest: string; minutes: number; lastPlayed: number; onLeaving: boolean };
}

/** An attempt that a class has. */
export interface Receipt {
  number: number;
  /** Milliseconds since 1970, by the server's clock. */
  receivedAt: number;
  /** The digest of the written answers that it has, or empty if that is not known. */
  answers: string;
  /** Answers that may or may not have arrived. */
  sending?: { answers: string; mark: string };
}

/** A note that is damaged or of another format is left out, since the cloud can give it again. */
function opened<Note>(data: unknown): Note | undefined {
  const { format, note } = (data ?? {}) as { format?: unknown; note?: Note };
  return format === NOTE_FORMAT && note instanceof Object ? note : undefined;
}

export async function readNotes<Note>(shelf: Shelf): Promise<Map<string, Note>> {
  const notes = (await shelf.all()).map(({ id, data }) => [id, opened<Note>(data)] as const);
  return new Map(notes.filter((entry): entry is [string, Note] => entry[1] !== undefined));
}

export function shelfOf({ store, profile }: Owner, name: string): Shelf {
  return openShelf(store, profile, name);
}

/** Notes that a full disk refused. They last as long as the page, so that work is still sent, and not again and again. */
const UNKEPT = new WeakMap<Owner['store'], Map<string, Map<string, unknown>>>();

function unkeptOn<Note>({ store, profile }: Owner, name: string): Map<string, Note> {
  const shelves = UNKEPT.get(store) ?? new Map<string, Map<string, unknown>>();
  const notes = shelves.get(`${profile} ${name}`) ?? new Map<string, unknown>();
  UNKEPT.set(store, shelves.set(`${profile} ${name}`, notes));
  return notes as Map<string, Note>;
}

export async function notesOn<Note>(owner: Owner, name: string): Promise<Map<string, Note>> {
  return new Map([...(await readNotes<Note>(shelfOf(owner, name))), ...unkeptOn<Note>(owner, name)]);
}

/** In one transaction, since a page or another tab may be at the same note. `undefined` leaves it as it is. */
export async function amendNote<Note>(
  owner: Owner,
  name: string,
  id: string,
  change: (held: Note | undefined) => Note | undefined,
): Promise<void> {
  const [shelf, unkept] = [shelfOf(owner, name), unkeptOn<Note>(owner, name)];
  let note: Note | undefined;
  try {
    await writeAs(owner.store, owner.profile, async () => {
      const stored = opened<Note>(await shelf.get(id));
      note = change(unkept.get(id) ?? stored) ?? unkept.get(id);
      const same = JSON.stringify(note) === JSON.stringify(stored);
      if (note && !same) await shelf.put([{ id, data: { format: NOTE_FORMAT, note } }]);
    });
    unkept.delete(id);
  } catch (error) {
    if (!note) throw error;
    unkept.set(id, note);
  }
}

/** There may be room again. */
export async function keepUnkept(owner: Owner): Promise<void> {
  for (const name of SHELVES) {
    for (const id of [...unkeptOn(owner, name).keys()]) await amendNote(owner, name, id, () => undefined);
  }
}

export async function forgetNotes(owner: Owner): Promise<void> {
  for (const name of SHELVES) {
    const shelf = shelfOf(owner, name);
    unkeptOn(owner, name).clear();
    await shelf.remove((await shelf.all()).map(({ id }) => id));
  }
}

export async function classNotes(owner: Owner): Promise<ClassNote[]> {
  return [...(await notesOn<ClassNote>(owner, CLASSES_SHELF)).values()];
}

/** Does nothing if the student has since joined that class afresh. */
export function amendClass(owner: Owner, { id, joinedAt }: ClassNote, change: Partial<ClassNote>): Promise<void> {
  return amendNote<ClassNote>(owner, CLASSES_SHELF, id, (held) =>
    held?.joinedAt === joinedAt ? { ...held, ...change } : undefined,
  );
}

/** Of a note on one of a class's attempts or assignments. */
export function noteId(classId: string, id: string): string {
  return `${classId}/${id}`;
}
