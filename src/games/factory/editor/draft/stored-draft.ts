/** A draft as it is kept between visits. */
import * as z from 'zod/mini';
import { messageOf } from '../../../../kit/message-of';
import type { DraftsPort } from '../../../../kit/ports';
import { levelSchema } from '../../model/format/level-schema';
import type { Origin } from './board';
import type { Draft } from './draft';

export const DRAFT_FORMAT = 1;

export interface StoredDraft {
  format: typeof DRAFT_FORMAT;
  /** New at each write, so that a tab can tell its own writes from another's. */
  stamp: string;
  origin: Origin;
  level: Draft;
}

/** A row of the user's drafts. One that cannot be read stays as it is, and has a `problem`. */
export type Shelved = { id: string; savedAt: number } & (
  { stored: StoredDraft; problem?: undefined } | { stored?: undefined; problem: string; data: unknown }
);

const outline = z.object({
  format: z.literal(DRAFT_FORMAT),
  stamp: z.string(),
  origin: z.object({ kind: z.enum(['empty', 'template', 'built-in', 'file']), id: z.optional(z.string()) }),
  level: z.unknown(),
});

/** Any other complaint is about a value, which the author can mend in a form. */
const BREAKS_THE_SHAPE = ['invalid_type', 'invalid_union', 'invalid_value'];

export function readStoredDraft(data: unknown): StoredDraft {
  if (z.object({ format: z.number().check(z.gt(DRAFT_FORMAT)) }).safeParse(data).success) {
    throw new Error('A newer version of Shopfloor made this draft. Reload to get that version.');
  }
  const stored = outline.safeParse(data).data;
  const issues = levelSchema.safeParse(stored?.level).error?.issues ?? [];
  if (!stored || issues.some(({ code }) => BREAKS_THE_SHAPE.includes(code))) {
    throw new Error('This draft is damaged, and cannot be opened.');
  }
  return { ...stored, level: stored.level as Draft };
}

function shelved(id: string, savedAt: number, data: unknown): Shelved {
  try {
    return { id, savedAt, stored: readStoredDraft(data) };
  } catch (error) {
    return { id, savedAt, problem: messageOf(error), data };
  }
}

/** Newest first. */
export async function listDrafts(drafts: DraftsPort): Promise<Shelved[]> {
  const saves = await drafts.saves();
  return saves.map(({ level, savedAt, data }) => shelved(level, savedAt, data)).sort((a, b) => b.savedAt - a.savedAt);
}

export async function findDraft(drafts: DraftsPort, id: string): Promise<Shelved | undefined> {
  const save = (await drafts.saves()).find(({ level }) => level === id);
  return save && shelved(id, save.savedAt, save.data);
}

export function putDraft(drafts: DraftsPort, id: string, stored: Omit<StoredDraft, 'format'>): Promise<void> {
  return drafts.putSave({ level: id, savedAt: Date.now(), data: { format: DRAFT_FORMAT, ...stored } });
}
