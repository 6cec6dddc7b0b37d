/** The record of wins, among the profile's attempts. */
import type { ProgressPort } from '../../../../kit/ports';
import type { OnlineTable } from '../../../../kit/table';
import type { Audit } from '../../model/online/audit';
import { resultFor, resultSchema, type OnlineResult } from '../../model/online/results';

const LEVEL = 'online';

/** Oldest first. */
export async function onlineResults(progress: ProgressPort): Promise<OnlineResult[]> {
  const attempts = (await progress.attempts()).filter(({ level }) => level === LEVEL);
  return attempts.flatMap(({ data }) => resultSchema.safeParse(data).data ?? []);
}

/** Once for each match, however often and on however many PCs it is seen. */
export async function keepResult(
  progress: ProgressPort,
  table: OnlineTable,
  audited: Audit,
  uid: string,
): Promise<void> {
  const data = resultFor(table, audited, uid);
  const id = `${LEVEL}-${table.opening!.slice(0, 24)}`;
  if (!data || (await progress.attempts()).some((attempt) => attempt.id === id)) return;
  const { won } = data;
  await progress.finishAttempt({
    id,
    level: LEVEL,
    finishedAt: table.movedAt,
    won,
    score: Number(won),
    stars: 0,
    data,
  });
}
