import { levelSchema } from '../../model/format/level-schema';
import { builtInLevels } from '../../ui/catalogue';
import type { Draft } from './draft';

/** A changed copy of a built-in level gets an id and a title of its own, so that nobody takes it for the real one. */
export function asOwnLevel(draft: Draft): Draft {
  const original = builtInLevels().find(({ key }) => key === draft.id)?.reading;
  if (!original?.ok || JSON.stringify(original.value) === JSON.stringify(levelSchema.safeParse(draft).data))
    return draft;
  const title = draft.title === original.value.title ? `${draft.title} (changed)` : draft.title;
  return { ...draft, id: `${draft.id}-changed`, title };
}
