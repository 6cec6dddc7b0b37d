/** The verdict on one handed-in attempt. Nothing in the record can make this throw. */
import { ATTEMPT_FORMAT, readAttempt, type Attempt } from '../../model/records';
import { RunawayError } from '../../model/runaway';
import { isCloseEnough, type Estimate } from '../course/estimates';
import type { FindingKind } from '../debrief/finding';
import { asPiece, type Steps } from '../experiments/steps';
import { averageOf } from './average';
import type { MarkingCache } from './cache';
import type { AttemptCheck, EstimateCheck, Outcome } from './check';
import { claimOf, digestOf, timingOf, type Claim } from './claim';
import { fairCommands, fairPlan } from './fair-script';
import { playAgain, reportDifference } from './play-again';
import { replyTo } from './replies';
import { FROM_NEWER, mismatch, rulesDeparture, termsDeparture, variantFor, type Departure, type Terms } from './terms';
import { versionOf, type Version } from './versions';

interface Replayed {
  outcome: Outcome;
  findings: FindingKind[];
}

function attemptIn(data: unknown): Attempt | undefined {
  try {
    return readAttempt(data);
  } catch {
    return undefined;
  }
}

function* unlessEndless<Result>(steps: Steps<Result>): Steps<Result | string> {
  try {
    return yield* steps;
  } catch (error) {
    if (error instanceof RunawayError) return 'Played again, it never ends.';
    throw error;
  }
}

/** What the attempt came to, or why its own report cannot be reproduced. */
function* reproduce(version: Version, attempt: Attempt, cache: MarkingCache): Steps<Replayed | string> {
  const plan = fairPlan(version.plant, attempt.plan);
  if (typeof plan === 'string') return plan;
  const commands = fairCommands(attempt.commands);
  if (typeof commands === 'string') return commands;
  const played = yield* playAgain(version, { seed: attempt.seed, plan, commands }, cache);
  if (typeof played === 'string') return played;
  const { report, findings } = played;
  const outcome = { won: report.result === 'completed', score: report.score, stars: report.stars };
  return reportDifference(report, attempt.report) ?? { outcome, findings };
}

/** A true mismatch of level or seed is one under any rules, unless they are newer than ours. */
function departureOf(terms: Terms, claim: Claim, readable: boolean): Departure | undefined {
  if (claim.format > ATTEMPT_FORMAT) return FROM_NEWER;
  const inRules = rulesDeparture(claim);
  if (inRules === FROM_NEWER) return inRules;
  if (!readable) return claim.edition > terms.editions.length ? FROM_NEWER : mismatch('Its record is damaged.');
  const inTerms = termsDeparture(terms, claim);
  return inTerms?.verdict === 'mismatch' ? inTerms : (inRules ?? inTerms);
}

function estimateChecks(asked: Estimate[], { estimates }: Claim): EstimateCheck[] {
  if (estimates.length === 0) return [];
  const questions = asked.map(({ question }) => question);
  return asked.map((estimate, index) => {
    const given = replyTo(questions, index, estimates)?.value ?? null;
    return { question: estimate.question, given, expected: estimate.expected, right: isCloseEnough(estimate, given) };
  });
}

function unchecked(claim: Claim, { verdict, reason }: Pick<AttemptCheck, 'verdict' | 'reason'>): AttemptCheck {
  return {
    id: claim.id,
    verdict,
    reason,
    claimed: claim.outcome,
    graded: undefined,
    findings: [],
    estimates: [],
    answers: claim.answers,
    fingerprint: digestOf(claim.levelHash, claim.seed, claim.plan, claim.commands),
    timing: timingOf(claim),
    ownSeed: undefined,
  };
}

/** For an attempt at a level that the assignment does not name, as when the teacher has since taken it out. */
export function unsetAttempt(data: unknown): AttemptCheck {
  return unchecked(claimOf(data), { verdict: 'other-rules', reason: 'Its level is not in the assignment.' });
}

function* planGrade(terms: Terms, version: Version, claim: Claim, cache: MarkingCache): Steps<Outcome | undefined> {
  const plan = fairPlan(version.plant, claim.plan);
  if (typeof plan === 'string') return undefined;
  const average = yield* unlessEndless(averageOf(version, plan, terms.seed, cache));
  return typeof average === 'string' ? undefined : average;
}

/** Anyone can claim other rules, so such an attempt is graded only on what today's rules give on the student's own level. */
export function* checkAttempt(
  terms: Terms,
  { data, edition }: { data: unknown; edition?: number },
  cache: MarkingCache,
): Steps<AttemptCheck> {
  const version = versionOf(terms.level, variantFor(terms));
  const [claim, attempt] = [claimOf(data, edition), attemptIn(data)];
  const classSeeds = [terms, ...terms.earlier].map(({ seed }) => seed);
  const checked = (verdict: Pick<AttemptCheck, 'verdict' | 'reason'>): AttemptCheck => ({
    ...unchecked(claim, verdict),
    estimates: estimateChecks(version.estimates, claim),
    ownSeed: attempt && terms.basis === 'plan' && !classSeeds.includes(claim.seed) ? claim.seed : undefined,
  });
  const departure = departureOf(terms, claim, attempt !== undefined);
  if (departure?.verdict === 'mismatch') return checked(departure);
  const pieces = terms.basis === 'plan' ? 2 : 1;
  const replayed = attempt && (yield* asPiece(0, pieces, unlessEndless(reproduce(version, attempt, cache))));
  if (typeof replayed === 'string' && !departure) return checked(mismatch(replayed));
  const { outcome, findings = [] } = typeof replayed === 'object' ? replayed : {};
  const onClassSeed = claim.seed === terms.seed ? outcome : undefined;
  const graded =
    terms.basis === 'run' ? onClassSeed : yield* asPiece(1, pieces, planGrade(terms, version, claim, cache));
  return { ...checked(departure ?? { verdict: 'verified', reason: '' }), graded, findings };
}
