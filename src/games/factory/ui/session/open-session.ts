import type { ProgressPort } from '../../../../kit/ports';
import { blankPlan } from '../../analysis/course/blank-plan';
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import { levelHash, readSave, type Attempt } from '../../model/records';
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
  /** From 1, in homework. */
  attemptNumber?: number;
  /** An earlier attempt at the homework has given the estimates. */
  estimated?: boolean;
}

/** What a new attempt takes from an earlier one. */
export interface Earlier extends Pick<Attempt, 'levelHash' | 'plan' | 'seed'> {
  /** Only if it was played to its end. */
  report?: Attempt['report'];
}

export function asEarlier(session: Session): Earlier {
  const { plant, phase, script } = session;
  if (phase === 'ended') return session.toAttempt();
  return { levelHash: levelHash(plant.level), plan: script.plan, seed: script.seed };
}

/** `earlier` lends its opening plan, unless it was played on another version of the level. */
export function freshSitting(level: Level, levelText: string, earlier?: Earlier, sameLuck: boolean = false): Sitting {
  const plant = buildPlant(level);
  const hash = levelHash(level);
  const plan = earlier?.levelHash === hash ? earlier.plan : blankPlan(plant);
  const save = newSave(hash, plan);
  if (earlier && sameLuck) save.seed = earlier.seed;
  const lastScore = earlier?.report?.score;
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

/** By level. Not in the route, where a reload would put the plan back over the student's changes to it. */
const lent = new Map<string, Attempt>();

/** The next time that the level opens, it starts from this attempt's opening plan. */
export function lendPlan(key: string, attempt: Attempt): void {
  lent.set(key, attempt);
}

/** A lent plan takes the place of a draft, but never of a run in progress. With neither, `fallback` lends its. */
export async function openSitting(
  progress: ProgressPort,
  key: string,
  level: Level,
  levelText: string,
  fallback?: Earlier,
): Promise<Sitting> {
  const earlier = lent.get(key);
  lent.delete(key);
  const saved = await savedSitting(progress, key);
  if (saved && (!earlier || saved.session.phase !== 'setup')) return saved;
  saved?.session.close();
  return freshSitting(level, levelText, earlier ?? fallback);
}
