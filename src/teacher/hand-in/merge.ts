import * as z from 'zod/mini';
import type { HandedAttempt, Work } from './hand-in';

const runOutline = z.looseObject({ id: z.string(), report: z.looseObject({ score: z.unknown() }) });

/** The same for one run in two hand-ins, though its answers may have changed, and a migration added fields. */
export function identityOf({ level, data }: HandedAttempt): string {
  const run = runOutline.safeParse(data).data;
  return JSON.stringify([level, run ? [run.id, run.seed, run.plan, run.commands, run.report.score] : data]);
}

/** Only the written answers can honestly change once a run is over. */
function withAnswersOf(later: HandedAttempt, earlier: HandedAttempt): HandedAttempt {
  const [was, now] = [earlier, later].map(({ data }) => runOutline.safeParse(data).data);
  return was && now?.answers ? { ...earlier, data: { ...was, answers: now.answers } } : earlier;
}

const identified = new WeakMap<Work, Set<string>>();

/** Remembered, since a whole class may give one id, such as the course's. */
function identitiesIn(work: Work): Set<string> {
  const identities = identified.get(work) ?? new Set(work.attempts.map(identityOf));
  identified.set(work, identities);
  return identities;
}

export function shareAnAttempt(one: Work, other: Work): boolean {
  const theirs = identitiesIn(other);
  return [...identitiesIn(one)].some((identity) => theirs.has(identity));
}

/** Two hand-ins of one student as one, oldest attempt first. They may be given in either order. */
export function mergeWork(one: Work, other: Work): Work {
  const [earlier, later] = other.handedInAt < one.handedInAt ? [other, one] : [one, other];
  const attempts = new Map<string, HandedAttempt>();
  for (const attempt of [...earlier.attempts, ...later.attempts]) {
    const identity = identityOf(attempt);
    const known = attempts.get(identity);
    attempts.set(identity, known ? withAnswersOf(attempt, known) : attempt);
  }
  return {
    student: { ...later.student, email: later.student.email || earlier.student.email },
    attempts: [...attempts.values()].sort((a, b) => a.finishedAt - b.finishedAt),
    handedInAt: later.handedInAt,
  };
}
