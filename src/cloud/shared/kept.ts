/** An account's copy, on this PC, of what its classes share. It needs none of Firebase's code. */
import type { ClassLevel, ClassLevels } from '../../kit/share/port';
import { classNotes, notesOn, type Owner } from '../classes/student/notes';
import { SHARED_LIMITS, type ExactTime, type SharedDocument } from './documents';

export const SHARED_SHELF = 'class/shared';

export interface SharedNote {
  id: string;
  name: string;
  taught: boolean;
  /** The latest change seen. */
  upTo: ExactTime | null;
  /** By uid. `null` stands for a document that this release cannot read. */
  authors: Record<string, SharedDocument | null>;
}

/** Of every game, newest first. `reader` is a uid. */
export function levelsIn({ authors }: Pick<SharedNote, 'authors'>, reader: string): ClassLevel[] {
  const levels = Object.entries(authors).flatMap(([uid, shared]) =>
    Object.entries(shared?.levels ?? {}).map(([id, { title, pack, sharedAt }]) => ({
      ...{ id, title, pack, game: id.split('_')[0], mine: uid === reader },
      sharedAt: sharedAt.seconds * 1000 + Math.floor(sharedAt.nanoseconds / 1e6),
      author: { uid, name: shared!.author, teacher: shared!.byTeacher },
    })),
  );
  return levels.sort((a, b) => b.sharedAt - a.sharedAt);
}

export function mostLevels({ taught }: Pick<SharedNote, 'taught'>): number {
  return taught ? SHARED_LIMITS.ofTeacher : SHARED_LIMITS.ofMember;
}

/** Each class that the account is in, and each that it was last known to teach. */
export async function sharedNotes(owner: Owner): Promise<SharedNote[]> {
  const [kept, joined] = await Promise.all([notesOn<SharedNote>(owner, SHARED_SHELF), classNotes(owner)]);
  const attended = joined
    .filter(({ id, ended }) => !ended && !kept.get(id)?.taught)
    .map(({ id, name }) => ({ upTo: null, authors: {}, ...kept.get(id), id, name, taught: false }));
  return [...[...kept.values()].filter(({ taught }) => taught), ...attended];
}

export async function keptClassLevels(owner: Owner, reader: string, game: string): Promise<ClassLevels[]> {
  return (await sharedNotes(owner)).map((note) => {
    const all = levelsIn(note, reader);
    const room = mostLevels(note) - all.filter(({ mine }) => mine).length;
    return { id: note.id, name: note.name, taught: note.taught, room, levels: all.filter((one) => one.game === game) };
  });
}
