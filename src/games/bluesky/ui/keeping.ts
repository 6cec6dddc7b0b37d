/** Flights in the profile's records. There is one unfinished flight at a time. */
import type { ProgressPort } from '../../../kit/ports';
import { randomId, randomSeed } from '../../../kit/random-id';
import { readRecords } from '../../../kit/records';
import { SAVE_FORMAT, outcomeOf, readResult, readSave, type Result, type Save } from '../model/records';
import { openRun, type Run, type Terms } from '../model/run';

/** The game has no levels, so every record is filed under this. */
export const LEVEL = 'flight';

export interface Logbook {
  save: Save | undefined;
  /** Oldest first. */
  results: Result[];
  problems: string[];
}

export async function loadLogbook(progress: ProgressPort): Promise<Logbook> {
  const { saves, attempts, problems } = await readRecords(progress, { noun: 'flight', readSave, readResult });
  return { save: saves.at(0)?.data, results: attempts.map(({ data }) => data), problems };
}

export function newSave(terms: Terms): Save {
  return { format: SAVE_FORMAT, id: randomId(16), run: openRun(terms, randomSeed()) };
}

/** A flight that is given up still counts, for its score and for the stage that it reached. */
export function isWorthKeeping({ score, stage, from }: Run): boolean {
  return score > 0 || stage > from;
}

export async function replaceFlight(progress: ProgressPort, old: Save | undefined, terms: Terms): Promise<void> {
  // A write that fails is held in memory, and the flight's own screen says so.
  if (old && isWorthKeeping(old.run)) {
    await progress
      .finishAttempt({ id: old.id, level: LEVEL, finishedAt: Date.now(), ...outcomeOf(old.run) })
      .catch(() => undefined);
  }
  await progress.putSave({ level: LEVEL, savedAt: Date.now(), data: newSave(terms) }).catch(() => undefined);
}

type Flight = Pick<Result, 'mode' | 'difficulty' | 'stage' | 'score'>;

export function flightsIn({ results, save }: Logbook): Flight[] {
  return save ? [...results, save.run] : results;
}

export function bestScore(flights: Flight[], { mode, difficulty }: Pick<Terms, 'mode' | 'difficulty'>): number {
  return flights.reduce(
    (best, one) => (one.mode === mode && one.difficulty === difficulty ? Math.max(best, one.score) : best),
    0,
  );
}

/** On any difficulty. */
export function stageReached(flights: Flight[]): number {
  return flights.reduce((far, { mode, stage }) => (mode === 'campaign' ? Math.max(far, stage) : far), 0);
}
