import { toCsv } from '../../kit/csv';
import type { AttemptRecord } from '../../kit/ports';

export type Result = Omit<AttemptRecord, 'id' | 'data'> & { game: string };

/** A row for each finished play, the earliest first. */
export function resultsCsv(name: string, results: Result[]): string {
  const rows = [...results]
    .sort((a, b) => a.finishedAt - b.finishedAt)
    .map(({ game, level, finishedAt, won, score, stars }) => [
      name,
      game,
      level,
      new Date(finishedAt).toISOString(),
      won ? 'yes' : 'no',
      Math.round(score * 100) / 100,
      stars,
    ]);
  return toCsv([['name', 'game', 'level', 'finished', 'won', 'score', 'stars'], ...rows]);
}
