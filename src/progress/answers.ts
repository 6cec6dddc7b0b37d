/** A homework level's attempts share one set of answers, and the last attempt that answers a question is marked. */
import { HOMEWORK_KEY } from '../kit/ports';
import { answersOf, laterOf, type TypedAnswer } from '../kit/typed-answer';
import type { AttemptRow, Database } from './database';
import type { Outbox } from './outbox';
import { same } from './runs';

function settled(standing: TypedAnswer, earlier: TypedAnswer[]): TypedAnswer {
  const unseen = earlier.filter(({ writtenAt = 0 }) => writtenAt > (standing.replaces ?? 0));
  if (unseen.length === 0) return standing;
  return { ...unseen.reduce(laterOf, standing), replaces: Math.max(...unseen.map(({ writtenAt = 0 }) => writtenAt)) };
}

/** Within a write, after an attempt or its answers came from elsewhere: two PCs may have answered in different attempts. */
export async function settleAnswers(database: Database, outbox: Outbox, arrived: AttemptRow): Promise<void> {
  const { profile, game, level } = arrived;
  if (!level.startsWith(HOMEWORK_KEY) || answersOf(arrived.data).length === 0) return;
  const rows = (await database.attempts.where({ profile, game }).sortBy('finishedAt')).filter(
    (row) => row.level === level,
  );
  const given = rows.map(({ data }) => answersOf(data).filter(({ text, writtenAt }) => writtenAt ?? text.trim()));
  for (const [place, row] of rows.entries()) {
    const before = answersOf(row.data);
    const answers = before.map((answer) => {
      const all = given.flat().filter(({ question }) => question === answer.question);
      return given[place].includes(answer) && all.at(-1) === answer ? settled(answer, all.slice(0, -1)) : answer;
    });
    if (same(answers, before)) continue;
    await database.attempts.put({ original: row.data, ...row, data: { ...(row.data as object), answers } });
    outbox.note(['amendment', game, row.id]);
  }
}
