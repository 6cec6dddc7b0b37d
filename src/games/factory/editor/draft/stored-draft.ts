/** A draft as it is kept between visits. */
import * as z from 'zod/mini';
import { DraftShelf, type Shelved as AnyShelved } from '../../../../kit/drafts/shelf';
import type { DraftsPort } from '../../../../kit/ports';
import { levelSchema } from '../../model/format/level-schema';
import type { Origin } from './board';
import type { Draft } from './draft';

export const DRAFT_FORMAT = 1;

export interface StoredDraft {
  format: typeof DRAFT_FORMAT;
  stamp: string;
  origin: Origin;
  level: Draft;
}

export type Shelved = AnyShelved<StoredDraft>;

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

/** Newest first. */
export function listDrafts(drafts: DraftsPort): Promise<Shelved[]> {
  return new DraftShelf(drafts, readStoredDraft).list();
}
