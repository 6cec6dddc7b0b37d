/** Whose answer a draft's best plan would be. */
import type { HomeworkPort } from '../../../../kit/ports';
import { isCopyOf } from '../../analysis/balance/likeness';
import type { Level } from '../../model/format/level-schema';
import { skimLevel } from '../../model/format/read';

export type Secrecy = 'assigned' | 'built-in' | undefined;

async function assignedLevels(homework: HomeworkPort): Promise<Level[]> {
  const terms = await Promise.all((await homework.levels()).map(({ key }) => homework.terms(key)));
  return terms.flatMap((one) => {
    const reading = one && skimLevel(one.text);
    return reading?.ok ? reading.value : [];
  });
}

/** Rejects if the player's assignments cannot be read, so that a fault never lifts the secrecy. */
export async function secrecyOf(level: Level, builtIn: Level[], homework: HomeworkPort): Promise<Secrecy> {
  if ((await assignedLevels(homework)).some((known) => isCopyOf(level, known))) return 'assigned';
  return builtIn.some((known) => isCopyOf(level, known)) ? 'built-in' : undefined;
}
