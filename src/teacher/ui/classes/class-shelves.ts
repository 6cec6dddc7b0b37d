/** What the teacher's page keeps about a class. An assignment has its own shelves in each class that it is posted to. */
import * as z from 'zod/mini';
import type { Counted } from '../../../cloud/classes/teacher/counts';
import type { Received } from '../../../cloud/classes/teacher/feed';
import type { Session } from '../../../cloud/session';
import { SHARED_SHELF, sharedNotes } from '../../../cloud/shared/kept';
import { openShelf, type Shelf } from '../../../progress/shelf';
import { read } from '../../../progress/store';
import { assignmentSchema } from '../../assignment/assignment-schema';
import { classDrawers, type ClassDrawers } from '../store/cabinet';
import { openDrawer, type Drawer } from '../store/drawer';

const receivedSchema = z.object({
  id: z.string(),
  at: z.number(),
  fields: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  value: z.optional(z.unknown()),
  fault: z.optional(z.string()),
});
const countedSchema = z.object({
  lost: z.number(),
  upTo: z.number(),
  counts: z.array(z.tuple([z.string(), z.number()])),
});
const postedSchema = z.object({ className: z.string(), assignment: assignmentSchema, withdrawn: z.boolean() });

export type KeptPosting = z.output<typeof postedSchema>;

/** The last four only save reading the class again. */
export interface LiveDrawers extends ClassDrawers {
  attempts: Drawer<Received>;
  answers: Drawer<Received>;
  /** The whole class's. */
  counts: Drawer<Counted>;
  posted: Drawer<KeptPosting>;
}

const CLASS_SHELF = /^teacher\/(?:[\da-f]{12}|all)@([^/]+)\//;

export function shelvesOf({ store, profile }: Session): (name: string) => Shelf {
  return (name) => openShelf(store, profile, name);
}

export function liveDrawers(session: Session, classId: string, assignment: string): LiveDrawers {
  const [shelf, place] = [shelvesOf(session), `${assignment}@${classId}`];
  const drawer = <T>(name: string, schema: z.ZodMiniType<T>, under: string = place): Drawer<T> =>
    openDrawer(shelf(`teacher/${under}/${name}`), 'copy', (value) => schema.parse(value));
  return {
    ...classDrawers(shelf, place),
    attempts: drawer('received-attempts', receivedSchema),
    answers: drawer('received-answers', receivedSchema),
    counts: drawer('received-counts', countedSchema, `all@${classId}`),
    posted: drawer('posted', postedSchema),
  };
}

/** Removes the papers of classes that `doomed` picks. It goes through the shelves, so that their mirrored copies follow. */
export async function forget(session: Session, doomed: (classId: string, paper: string) => boolean): Promise<void> {
  const keys = await read(session.store, ({ papers }) => papers.where({ profile: session.profile }).primaryKeys());
  const byShelf = new Map<string, string[]>();
  for (const [, shelf, id] of keys) {
    const classId = CLASS_SHELF.exec(shelf)?.[1];
    if (classId === undefined || !doomed(classId, id)) continue;
    const ids = byShelf.get(shelf) ?? [];
    byShelf.set(shelf, ids);
    ids.push(id);
  }
  const taught = (await sharedNotes(session)).filter((note) => note.taught).map(({ id }) => id);
  byShelf.set(
    SHARED_SHELF,
    taught.filter((id) => doomed(id, id)),
  );
  for (const [shelf, ids] of byShelf) if (ids.length > 0) await shelvesOf(session)(shelf).remove(ids);
}
