import type { ProgressPort } from '../../../../kit/ports';
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import { openingSlots } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import { readLevel } from '../../model/format/read';
import { emptyPlan } from '../../model/plan';
import type { Plant } from '../../model/plant';
import { levelHash, readSave } from '../../model/records';
import { Session, newSave } from './session';

/** A session, with the text of the level that it is played on. */
export interface Sitting {
  session: Session;
  levelText: string;
  /** A restart, whose draft must at once take the place of the run thrown away. */
  replacesSave?: boolean;
  /** Of the attempt just before, if it was played to its end. */
  lastScore?: number;
}

/** Nothing decided, but for the slots that the opening stock must have. */
export function blankPlan(plant: Plant): Plan {
  const stocked = plant.stations.filter((station) => openingSlots(station) > 0);
  return { ...emptyPlan(), slots: Object.fromEntries(stocked.map((station) => [station.id, openingSlots(station)])) };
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
  const levelText = (await progress.levelText(save.levelHash)) ?? '';
  const reading = readLevel(levelText);
  if (!reading.ok) throw new Error('The copy of the level that it was played on is missing or damaged.');
  return { session: new Session(buildPlant(reading.value), save), levelText };
}
