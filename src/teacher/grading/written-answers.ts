import { replyTo, type Level } from '../../games/factory/headless';
import type { Wording } from '../hand-in/hand-in';
import type { MarkedAttempt, WrittenAnswer } from './standing';

type Written = Pick<WrittenAnswer, 'text' | 'receivedAt'>;

/**
 * An attempt's answers as they stood at `until`. Those in a file have no time of receipt, and stand unless the class
 * saw the same change come late: a class's answers stay open, and a file made afterwards must not backdate them.
 */
function wordingAt(
  { check, received }: MarkedAttempt,
  closing: number,
  until: number,
): Pick<Wording, 'answers'> & Partial<Wording> {
  if (!received) return { answers: check.answers };
  const lateChanges = received.wordings.slice(1).filter(({ at, inFile }) => !inFile && at > closing);
  const cameLate = (answers: Wording['answers']): boolean =>
    lateChanges.some((change) => JSON.stringify(change.answers) === JSON.stringify(answers));
  const standing = received.wordings
    .filter(({ at, inFile, answers }) => !inFile || at <= closing || !cameLate(answers))
    .filter(({ at, inFile }) => inFile || at <= until);
  return standing.at(-1) ?? { answers: [] };
}

/** `attempts` are those in time, oldest first. `closing` is the last moment at which a class's answers are taken. */
export function writtenAnswers(
  level: Level,
  attempts: MarkedAttempt[],
  closing: number,
  marks: (number | null)[],
): WrittenAnswer[] {
  const questions = level.lesson?.questions ?? [];
  const latest = (index: number, until: number): Written =>
    attempts
      .map((attempt): Written => {
        const { answers, at, inFile } = wordingAt(attempt, closing, until);
        const text = replyTo(questions, index, answers)?.text ?? '';
        return at === undefined || inFile ? { text } : { text, receivedAt: at };
      })
      .filter(({ text }) => text.trim() !== '')
      .at(-1) ?? { text: '' };
  return questions.map((question, index) => {
    const [counted, { text, receivedAt = 0 }] = [latest(index, closing), latest(index, Infinity)];
    const late = text !== counted.text && receivedAt > closing;
    return { question, ...counted, mark: marks[index] ?? undefined, ...(late && { late: { text, receivedAt } }) };
  });
}
