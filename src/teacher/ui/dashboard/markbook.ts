/** What the teacher has entered for a class, and what it was entered about. */
import { digestOf, type AttemptCheck } from '../../../games/factory/headless';
import type { RosterEntry } from '../../../lms/gradebook/roster';
import type { Marks, Ruling, WrittenAnswer } from '../../grading/standing';
import type { Course } from '../course';
import type { Mark } from '../store/cabinet';

export interface Markbook {
  /** By `markId`. */
  marks: ReadonlyMap<string, Mark>;
  /** By `acceptanceId`. */
  accepted: ReadonlyMap<string, string>;
  /** By `workKey`. */
  rulings: ReadonlyMap<string, Ruling>;
  roster: RosterEntry[];
}

/** A student's key has no spaces, so it can be told from the rest of an id. */
export const markId = (key: string, level: string, question: number): string => `${key} ${question} ${level}`;
export const acceptanceId = (key: string, attempt: string): string => `${key} ${attempt}`;
export const isIdOf = (id: string, key: string): boolean => id.startsWith(`${key} `);

export const answerDigest = ({ question, text }: WrittenAnswer): string => digestOf(question, text);

/** Of every attempt with this id. A later hand-in could reuse an accepted id for a better result. */
export function claimDigest(checks: AttemptCheck[], id: string): string {
  return digestOf(
    checks
      .filter((check) => check.id === id)
      .map(({ claimed }) => digestOf(claimed))
      .sort(),
  );
}

export function marksOf(
  { levels }: Course,
  { marks, accepted, rulings }: Markbook,
  key: string,
  checks: AttemptCheck[],
): Marks {
  const answers = levels.map(({ id, lesson }): [string, (number | null)[]] => [
    id,
    (lesson?.questions ?? []).map((_, question) => marks.get(markId(key, id, question))?.points ?? null),
  ]);
  const isAccepted = (id: string): boolean => {
    const digest = accepted.get(acceptanceId(key, id));
    return digest !== undefined && digest === claimDigest(checks, id);
  };
  return {
    answers: Object.fromEntries(answers),
    accepted: checks.map(({ id }) => id).filter(isAccepted),
    ruling: rulings.get(key),
  };
}

const compared = new WeakMap<Mark, { text: string; changed: boolean }>();

/** Whether a later hand-in has changed the answer since it was marked. Remembered, as each keystroke asks for them all. */
export function hasChanged(mark: Mark | undefined, answer: WrittenAnswer): boolean {
  if (!mark) return false;
  const known = compared.get(mark);
  if (known?.text === answer.text) return known.changed;
  const changed = mark.seen !== answerDigest(answer);
  compared.set(mark, { text: answer.text, changed });
  return changed;
}
