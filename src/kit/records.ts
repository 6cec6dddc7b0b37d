/** A game's saves and results, read through its own checks. One that fails is named, and hides no other. */
import { messageOf } from './message-of';
import type { AttemptRecord, ProgressPort, SaveRecord } from './ports';

export interface Records<Save, Result> {
  saves: (SaveRecord & { data: Save })[];
  /** Oldest first. */
  attempts: (AttemptRecord & { data: Result })[];
  /** What could not be read. */
  problems: string[];
}

export interface Readers<Save, Result> {
  /** What the game calls one play, such as "shift". */
  noun: string;
  /** Each throws a sentence for the player. */
  readSave: (data: unknown) => Save;
  readResult: (data: unknown) => Result;
}

export async function readRecords<Save, Result>(
  progress: Pick<ProgressPort, 'saves' | 'attempts'>,
  { noun, readSave, readResult }: Readers<Save, Result>,
): Promise<Records<Save, Result>> {
  const problems = new Set<string>();
  async function readAll<Row extends { data: unknown }, Data>(
    what: string,
    rows: Promise<Row[]>,
    read: (data: unknown) => Data,
  ): Promise<(Row & { data: Data })[]> {
    const complain = (error: unknown): [] => {
      problems.add(`${what} cannot be opened. ${messageOf(error)}`);
      return [];
    };
    return (await rows.catch(complain)).flatMap((row) => {
      try {
        return [{ ...row, data: read(row.data) }];
      } catch (error) {
        return complain(error);
      }
    });
  }
  const saves = await readAll(`Your unfinished ${noun}`, progress.saves(), readSave);
  const attempts = await readAll(`A past ${noun}`, progress.attempts(), readResult);
  return { saves, attempts, problems: [...problems] };
}
