import type { ProgressPort } from '../../../../kit/ports';
import { blankPlan } from '../../analysis/course/blank-plan';
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import { levelHash, readSave } from '../../model/records';
import { Session, newSave } from './session';
import { storedLevel } from './stored-level';

/** A session, with the text of the level that it is played on. */
export interface Sitting {
  session: Session;
  levelText: string;
  /** A restart, whose draft must at once take the place of the run thrown away. */
  replacesSave?: boolean;
  /** Of the attempt just before, if it was played to its end. */
  lastScore?: number;
}

/** `earlier` lends its opening plan, unless it was played on another version of the level. */
export function freshSitting(level: Level, levelText: string, earlier?: Session, sameLuck: boolean = false): Sitting {
  const plant = buildPlant(level);
  const hash = levelHash(level);
  const plan = earlier && levelHash(earlier.plant.level) === hash ? earlier.openingPlan : blankPlan(plant);
  const save = newSave(hash, plan);
  if (earlier && sameLuck) save.seed = earlier.factory.state.seed;
  const lastScore = earlier?.phase === 'ended' ? earlier.toAttempt().report.score : undefined;
  return { session: new Session(plant, save), levelText, replacesSave: earlier !== undefined, lastScore };
}

/** A saved run goes on with the level as it was when the run began. Rejects if the save cannot be used. */
export async function savedSitting(progress: ProgressPort, key: string): Promise<Sitting | undefined> {
  const record = (await progress.saves()).find(({ level }) => level === key);
  if (!record) return undefined;
  const save = readSave(record.data);
  const { plant, text } = await storedLevel(progress, save.levelHash);
  return { session: new Session(plant, save), levelText: text };
}
