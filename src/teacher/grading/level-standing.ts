/** One student's result on one level, from their checked attempts. */
import { pickVariant, versionOf, type Level, type Outcome } from '../../games/factory/headless';
import type { Assignment } from '../assignment/assignment';
import { starPoints, sumOf } from './points';
import { bestFirst } from './ranking';
import type { LevelStanding, MarkedAttempt } from './standing';
import { writtenAnswers } from './written-answers';

/** Attempts with no star, or with no gain on the best so far, after which a student is taken to be stuck. */
const FRUITLESS = 2;

/** Of equals, the earliest. */
function bestOf<T>(things: T[], outcomeOf: (thing: T) => Outcome | undefined): T | undefined {
  let best: { thing: T; outcome: Outcome } | undefined;
  for (const thing of things) {
    const outcome = outcomeOf(thing);
    if (outcome && (!best || bestFirst(outcome, best.outcome) < 0)) best = { thing, outcome };
  }
  return best?.thing;
}

/** This is about who needs help, so it looks at late and unaccepted attempts too. */
function isStuck(attempts: MarkedAttempt[], level: Level, attemptLimit: number | null): boolean {
  const tried = attempts.flatMap(({ check }) => (check.verdict === 'mismatch' ? [] : (check.graded ?? check.claimed)));
  const best = bestOf([...tried.keys()], (index) => tried[index]);
  if (best === undefined) return false;
  const stars = level.stars ? tried[best].stars : 3 * Number(tried[best].won);
  if (stars === 0) return tried.length >= Math.min(FRUITLESS, attemptLimit ?? Infinity);
  return stars === 1 && best + FRUITLESS < tried.length;
}

/** `attempts` are oldest first. */
export function levelStanding(
  { grading, due, countLate, attemptLimit, seed }: Assignment,
  set: Level,
  key: string,
  attempts: MarkedAttempt[],
  marks: (number | null)[],
): Omit<LevelStanding, 'deleted'> {
  const variant = pickVariant(set, seed, key);
  const { level } = versionOf(set, variant).plant;
  const inTime = attempts.filter(({ late }) => countLate || !late);
  const counted = bestOf(inTime, ({ overLimit, outcome }) => (overLimit ? undefined : outcome));
  const asked = inTime.find(({ check }) => check.estimates.length > 0);
  // A deleted attempt may have had estimates of its own, and shown the answers.
  const first = asked && asked.number <= attempts.indexOf(asked) + 1;
  const estimates = first && !asked.overLimit && asked.check.verdict !== 'mismatch' ? asked.check.estimates : [];
  const answers = writtenAnswers(level, inTime, countLate ? Infinity : due, marks);
  return {
    level: set.id,
    variant,
    attempts,
    counted,
    stuck: isStuck(attempts, level, attemptLimit),
    estimates,
    answers,
    points: {
      stars: starPoints(grading, level, counted?.outcome),
      estimates: sumOf(estimates.map(({ right }) => (right ? grading.estimate : 0))),
      // The teacher may have lowered the most for an answer since marking it.
      answers: sumOf(answers.map(({ mark = 0 }) => Math.max(0, Math.min(mark, grading.answer)))),
    },
  };
}
