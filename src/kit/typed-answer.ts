/** A written answer, which may be typed on two PCs or in two tabs. A game keeps them in its attempt's `data.answers`. */

export interface TypedAnswer {
  question: string;
  text: string;
  /** Milliseconds since 1970, and later than any answer that its writer could see. */
  writtenAt?: number;
  /** The latest `writtenAt` that its writer could see among the level's earlier attempts. */
  replaces?: number;
  /** Wordings that lost to it unseen, kept until the student chooses. */
  others?: string[];
}

export function isTypedAnswer(value: unknown): value is TypedAnswer {
  const { question, text, others = [] } = (value ?? {}) as Partial<TypedAnswer>;
  return typeof question === 'string' && typeof text === 'string' && Array.isArray(others);
}

export function answersOf(data: unknown): TypedAnswer[] {
  const { answers } = (data ?? {}) as { answers?: unknown };
  return Array.isArray(answers) ? answers.filter(isTypedAnswer) : [];
}

/** All that a teacher is given of them. */
export function bareAnswers(data: unknown): TypedAnswer[] {
  return answersOf(data).map(({ question, text }) => ({ question, text }));
}

/** An attempt's `data`, as a teacher is given it. */
export function withBareAnswers(data: unknown): unknown {
  return answersOf(data).length > 0 ? { ...(data as object), answers: bareAnswers(data) } : data;
}

export function withOthers({ others: _before, ...answer }: TypedAnswer, wordings: string[]): TypedAnswer {
  const others = [...new Set(wordings)].filter((text) => text.trim() !== '' && text !== answer.text);
  return others.length > 0 ? { ...answer, others } : answer;
}

/** Of two that were written without sight of each other. A PC's clock may be wrong, so the earlier is kept too. */
export function laterOf(one: TypedAnswer, other: TypedAnswer): TypedAnswer {
  const [earlier, later] = (one.writtenAt ?? 0) > (other.writtenAt ?? 0) ? [other, one] : [one, other];
  const lost = later.text.includes(earlier.text) ? [] : [earlier.text];
  return withOthers(later, [...(later.others ?? []), ...(earlier.others ?? []), ...lost]);
}
