/** Matches on this PC, in the profile's records. There is one unfinished match at a time. */
import type { ProgressPort } from '../../../kit/ports';
import { randomId, randomSeed } from '../../../kit/random-id';
import { readRecords } from '../../../kit/records';
import type { Match } from '../model/match';
import type { Options } from '../model/options';
import {
  RULES_VERSION,
  SAVE_FORMAT,
  readResult,
  readSave,
  resultOf,
  type Player,
  type Result,
  type Save,
} from '../model/records';

/** The game has no levels, so every record of a match on this PC is filed under this. */
const LEVEL = 'local';

export interface Records {
  save: Save | undefined;
  /** Oldest first. */
  results: Result[];
  /** What could not be read. */
  problems: string[];
}

export async function loadRecords(progress: ProgressPort): Promise<Records> {
  const local = async <Row extends { level: string }>(rows: Promise<Row[]>): Promise<Row[]> =>
    (await rows).filter(({ level }) => level === LEVEL);
  const { saves, attempts, problems } = await readRecords(
    { saves: () => local(progress.saves()), attempts: () => local(progress.attempts()) },
    { noun: 'game', readSave, readResult },
  );
  return { save: saves.at(0)?.data, results: attempts.map(({ data }) => data), problems };
}

export function newSave(options: Options, players: Player[], first: number): Save {
  const setup = { options, seats: players.length, seed: randomSeed(), first };
  return { format: SAVE_FORMAT, rules: RULES_VERSION, id: randomId(16), setup, players, luck: randomSeed(), moves: [] };
}

export function putSave(progress: ProgressPort, data: Save): Promise<void> {
  return progress.putSave({ level: LEVEL, savedAt: Date.now(), data });
}

/** One attempt for a whole match, since each is a write to the school's project. The first person seated is its player. */
export function keep(progress: ProgressPort, save: Save, match: Match): Promise<void> {
  if (match.winner === undefined) return putSave(progress, save);
  const own = save.players.findIndex(({ bot }) => !bot);
  if (own < 0) return progress.removeSave(LEVEL);
  const data = resultOf(match, save.players, match.winner);
  const won = match.winner === own;
  return progress.finishAttempt({
    id: save.id,
    level: LEVEL,
    finishedAt: Date.now(),
    won,
    score: data.wins[own],
    stars: 0,
    data,
  });
}
