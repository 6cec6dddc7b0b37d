/** All that the teacher's page keeps for the current profile. */
import * as z from 'zod/mini';
import type { AttemptCheck } from '../../../games/factory/headless';
import type { RosterEntry } from '../../../lms/gradebook/roster';
import type { Assignment } from '../../assignment/assignment';
import { checkAssignment } from '../../assignment/assignment-file';
import type { Ruling } from '../../grading/standing';
import type { Work } from '../../hand-in/hand-in';
import type { SchoolPorts } from '../../ports';
import { keptDraftSchema, type KeptDraft } from '../setting/draft';
import { openDrawer, type Drawer } from './drawer';

type Shelves = SchoolPorts['shelf'];

const workSchema = z.object({
  student: z.object({ name: z.string(), id: z.string(), email: z.string() }),
  attempts: z.array(z.looseObject({ level: z.string(), finishedAt: z.number(), data: z.unknown() })),
  handedInAt: z.number(),
  holder: z.optional(z.number()),
  arrivals: z.optional(z.array(z.object({ file: z.string(), name: z.string(), handedInAt: z.number() }))),
});
const checksSchema = z.object({
  /** `stampOf` what was checked, and how. */
  stamp: z.string(),
  checks: z.array(z.custom<AttemptCheck>((check) => check instanceof Object && 'verdict' in check)),
});
/** `seen` is a digest of the question and the answer that were marked. */
const markSchema = z.object({ points: z.number(), seen: z.string() });
const rulingSchema = z.object({ extension: z.optional(z.boolean()), points: z.optional(z.number()) });
const skippedSchema = z.object({ file: z.string(), why: z.string() });
const rosterSchema = z.array(z.object({ name: z.string(), ids: z.array(z.string()) }));

export type StoredChecks = z.output<typeof checksSchema>;
export type Mark = z.output<typeof markSchema>;

/** One assignment's. Each mark is a paper of its own, so that two tabs cannot undo each other's marking. */
export interface ClassDrawers {
  /** By `workKey`, as are `checks` and `rulings`. */
  work: Drawer<Work>;
  checks: Drawer<StoredChecks>;
  marks: Drawer<Mark>;
  /** A digest of the result that the teacher accepted. */
  accepted: Drawer<string>;
  rulings: Drawer<Ruling>;
  skipped: Drawer<z.output<typeof skippedSchema>>;
  roster: Drawer<RosterEntry[]>;
}

export function assignmentDrawer(shelf: Shelves): Drawer<Assignment> {
  return openDrawer(shelf('teacher/assignments'), 'assignment', checkAssignment);
}

/** Forms not yet saved, by their routes. */
export function draftDrawer(shelf: Shelves): Drawer<KeptDraft> {
  return openDrawer(shelf('teacher/drafts'), 'draft', (value) => keptDraftSchema.parse(value));
}

export function classDrawers(shelf: Shelves, assignment: string): ClassDrawers {
  const drawer = <T>(name: string, what: string, schema: z.ZodMiniType<T>): Drawer<T> =>
    openDrawer(shelf(`teacher/${assignment}/${name}`), what, (value) => schema.parse(value));
  return {
    work: drawer('work', 'hand-in', workSchema),
    checks: drawer('checks', 'check', checksSchema),
    marks: drawer('marks', 'mark', markSchema),
    accepted: drawer('accepted', 'acceptance', z.string()),
    rulings: drawer('rulings', 'exception', rulingSchema),
    skipped: drawer('skipped', 'file name', skippedSchema),
    roster: drawer('roster', 'class list', rosterSchema),
  };
}

/** The assignment goes last, so that a failure leaves nothing that cannot be found and deleted again. */
export async function deleteAssignment(shelf: Shelves, id: string): Promise<void> {
  const { work, checks, marks, accepted, rulings, skipped, roster } = classDrawers(shelf, id);
  for (const drawer of [checks, work, marks, accepted, rulings, skipped, roster]) await drawer.empty();
  await draftDrawer(shelf).remove([`edit/${id}`, `copy/${id}`]);
  await assignmentDrawer(shelf).remove([id]);
}
