/** Assignments to a class, and back. A class is graded by the copy that it holds. */
import * as z from 'zod/mini';
import { findPosting, postedLevel, putPosting, type Posting } from '../../../cloud/classes/teacher/postings';
import { ParcelFault } from '../../../cloud/parcel';
import type { Session } from '../../../cloud/session';
import { messageOf } from '../../../kit/message-of';
import type { Assignment } from '../../assignment/assignment';
import { checkAssignment } from '../../assignment/assignment-file';
import { reviseAssignment } from '../../assignment/revise';

export const NOT_POSTED = 'This class has no such assignment.';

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
async function successorOf(session: Session, classId: string, posting: Posting, next: Assignment): Promise<Assignment> {
  const outline = outlineOf(posting);
  if (typeof outline === 'string' || outline.revisedAt === next.revisedAt) return next;
  if (outline.revisedAt > next.revisedAt) {
    throw new Error('The class has a later version of this assignment. Edit it from the class’s page.');
  }
  const before = await whole(session, classId, posting).catch((error: unknown) => {
    // A damaged level is mended by posting it again.
    if (error instanceof ParcelFault) return outline;
    throw error;
  });
  return reviseAssignment(before, next);
}

/** Posts it, or sends an edit of it. One that was withdrawn stays so. */
export async function postAssignment(session: Session, classId: string, offered: Assignment): Promise<void> {
  const posting = await findPosting(session, classId, checkAssignment(offered).id);
  const assignment = posting ? await successorOf(session, classId, posting, offered) : offered;
  const { id, title, levels } = assignment;
  const content = { ...assignment, levels: levels.map(({ text, ...level }) => level) };
  const own = levels.flatMap(({ text, ...level }) => (text === undefined ? [] : { ...level, game: 'factory', text }));
  await putPosting(session, classId, { id, title, content, withdrawn: posting?.withdrawn ?? false }, own);
}
