/** The levels that a teacher has made in the editor, or been given. */
import { ownLevel, ownLevels, type OwnLevel } from '../../../games/factory/viewer';
import type { ProgressPort } from '../../../kit/ports';
import { ASSIGNMENT_LIMITS } from '../../assignment/assignment-schema';
import type { SchoolPorts } from '../../ports';
import { useArrivals, useLoaded } from '../hooks';
import type { Draft } from '../setting/draft';

export function useOwnLevels({ drafts, factory, arrivals$ }: SchoolPorts): { value?: OwnLevel[]; failure?: string } {
  return useLoaded(() => ownLevels(drafts, factory), [useArrivals(arrivals$)]);
}

/** The level that a route names by its hash. Rejects with a message for the teacher. */
export async function storedLevel(progress: ProgressPort, hash: string): Promise<OwnLevel> {
  const found = ownLevel((await progress.levelText(hash)) ?? '', 'Your level');
  if (!found) throw new Error('That level is not on this PC. Open it in the editor, and press Share.');
  return found;
}

/** A new assignment's fields, for one level. */
export async function startingWith(progress: ProgressPort, hash: string): Promise<Pick<Draft, 'title' | 'levels'>> {
  const { level, text } = await storedLevel(progress, hash);
  return { title: level.title.slice(0, ASSIGNMENT_LIMITS.title), levels: [{ id: level.id, title: level.title, text }] };
}
