/** The levels that a draft may begin as a copy of. */
import type { GamePorts } from '../../../kit/ports';
import { builtInLevels, findLevel, type LevelEntry } from '../ui/catalogue';
import type { Origin } from './draft/board';
import type { Draft } from './draft/draft';
import { readDraft } from './share/read-draft';

const SET_AS_HOMEWORK = 'This level is your homework, so it opens in the editor only after it is due.';

/** For the text of a level that has passed its checks. */
export function draftOf(text: string): Draft {
  const reading = readDraft(text);
  if (!reading.ok) throw new Error(reading.faults[0].message);
  return reading.value;
}

/** The ids of the levels in homework that is not yet due. Their forms would show what the student is to work out. */
export async function homeworkIds({ homework }: Pick<GamePorts, 'homework'>): Promise<Set<string>> {
  const terms = await Promise.all((await homework.levels()).map(({ key }) => homework.terms(key)));
  return new Set(terms.flatMap((one) => (one && one.due > Date.now() ? [draftOf(one.text).id] : [])));
}

function originOf({ key }: LevelEntry, { id }: Draft): Origin {
  return { kind: builtInLevels().some((entry) => entry.key === key) ? 'built-in' : 'file', id };
}

/** Rejects with a message for the user. */
export async function copyOf(ports: GamePorts, key: string): Promise<{ draft: Draft; origin: Origin }> {
  const entry = await findLevel(ports, key);
  if (!entry?.reading.ok) throw new Error('This user has no such level to copy.');
  if (entry.homework) throw new Error('Homework cannot be opened in the editor.');
  const draft = draftOf(entry.text);
  if ((await homeworkIds(ports)).has(draft.id)) throw new Error(SET_AS_HOMEWORK);
  return { draft, origin: originOf(entry, draft) };
}
