/** Assignments to a class, and back. A class is graded by the copy that it holds. */
import * as z from 'zod/mini';
import { findPosting, postedLevel, putPosting, type Posting } from '../../../cloud/classes/teacher/postings';
import { ParcelFault } from '../../../cloud/parcel';
import type { Session } from '../../../cloud/session';
import { digestOf } from '../../../games/factory/headless';
import { messageOf } from '../../../kit/message-of';
import type { Assignment } from '../../assignment/assignment';
import { checkAssignment } from '../../assignment/assignment-file';
import { reviseAssignment } from '../../assignment/revise';
import { checkUnedited } from '../setting/rivals';

export const NOT_POSTED =
  'This assignment is not in the class. If the class has just been deleted, its assignments went with it.';

const postedSchema = z.object({
  assignment: z.unknown(),
  levels: z.record(z.string(), z.string().check(z.regex(/^[\da-f]{64}$/))),
});

export interface Posted {
  assignment: Assignment;
  withdrawn: boolean;
}

/** The assignment without the texts of its own levels, or why it cannot be read. */
export function outlineOf({ id, content, fault }: Posting): Assignment | string {
  try {
    const outline = checkAssignment(postedSchema.safeParse(content).data?.assignment);
    return outline.id === id ? outline : 'This assignment is filed under another’s id. Post it again.';
  } catch (error) {
    return fault ?? messageOf(error);
  }
}

async function whole(session: Session, classId: string, posting: Posting): Promise<Assignment> {
  const outline = outlineOf(posting);
  if (typeof outline === 'string') throw new Error(outline);
  const digests = new Map(Object.entries(postedSchema.parse(posting.content).levels));
  const levels = outline.levels.map(async (level) => {
    const digest = digests.get(level.id);
    return digest === undefined ? level : { ...level, text: await postedLevel(session, classId, digest) };
  });
  return checkAssignment({ ...outline, levels: await Promise.all(levels) });
}

export async function fetchAssignment(session: Session, classId: string, id: string): Promise<Posted> {
  const posting = /^[\da-f]{12}$/.test(id) ? await findPosting(session, classId, id) : undefined;
  if (!posting) throw new Error(NOT_POSTED);
  return { assignment: await whole(session, classId, posting), withdrawn: posting.withdrawn };
}

/** The class may hold terms that this copy never had, and work done on them must stay no mismatch. */
async function successorOf(
  session: Session,
  classId: string,
  posting: Posting,
  next: Assignment,
  over: Assignment | undefined,
): Promise<Assignment> {
  const outline = outlineOf(posting);
  if (typeof outline === 'string') return next;
  const before = await whole(session, classId, posting).catch((error: unknown) => {
    if (error instanceof ParcelFault) return undefined;
    throw error;
  });
  // A damaged level is mended by posting it again.
  const mended = outline.levels.map((level) => next.levels.find(({ id }) => id === level.id) ?? level);
  checkUnedited(before ?? { ...outline, levels: mended }, next, over);
  return digestOf(before) === digestOf(next) ? next : reviseAssignment(before ?? outline, next);
}

/** Posts it, or sends an edit that was made `over` the class's copy. Rejects with `EditedElsewhere` if that has changed. */
export async function postAssignment(
  session: Session,
  classId: string,
  offered: Assignment,
  over?: Assignment,
): Promise<void> {
  const { levels } = checkAssignment(offered);
  const own = levels.flatMap(({ text, ...level }) => (text === undefined ? [] : { ...level, game: 'factory', text }));
  await putPosting(session, classId, offered, own, async (held) => {
    const assignment = held ? await successorOf(session, classId, held, offered, over) : offered;
    return { ...assignment, levels: levels.map(({ text, ...level }) => level) };
  });
}
