import { replyTo, type Level } from '../../games/factory/headless';
import type { Wording } from '../hand-in/hand-in';
import type { MarkedAttempt, WrittenAnswer } from './standing';

type Written = Pick<WrittenAnswer, 'text' | 'receivedAt'>;

/** An attempt's answers as they stood at `closing`. Those in a file have no time of receipt, and always stand. */
function wordingAt({ check, received }: MarkedAttempt, closing: number): Pick<Wording, 'answers'> & Partial<Wording> {
  if (!received) return { answers: check.answers };
  return received.wordings.filter(({ at, inFile }) => inFile || at <= closing).at(-1) ?? { answers: [] };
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
        const { answers, at, inFile } = wordingAt(attempt, until);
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
