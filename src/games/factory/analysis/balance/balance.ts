/** The solver for an author: can the level be won, and what should its default setup and its stars be? */
import { buildPlant } from '../../model/build-plant';
import { withinControls } from '../../model/controls';
import type { Level } from '../../model/format/level-schema';
import type { Plan } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';
import { variantCount, variantOf } from '../../model/variants';
import { asPiece, type Steps } from '../experiments/steps';
import { describePlan } from '../solver/describe';
import { WORK, searchPlans } from '../solver/search';
import { check, lavishPlan, recordOf, type TrackRecord } from '../solver/solve';
import { proposeStars, reachedByAllBut, type Stars } from '../solver/stars';
import { Trials } from '../solver/trials';
import { textbookPlan } from '../textbook/textbook';
import { fairDefault, leavesRoom, wastefulPlans, winsReliably, type Tester, type Tried } from './fair-default';
import { generousPlans, leanPlans } from './plain-plans';
import { whyLost } from './why-lost';

/** A search has room for this many runs, within these numbers of the model's steps. */
const SEARCH = { runs: 1200, least: 1_500_000, most: 10_000_000 };
const CHECK = { runs: 100, work: 600_000 };
const SEEDS_TO_START = 3;
const SEARCH_SHARE = 0.7;
/** Three stars may fall short of the best plan by this share of its gain on the default. */
const NEAR_ENOUGH = 0.1;

export interface BalanceRequest {
  level: Level;
  /** Multiplies the search's work. */
  effort: number;
  /** The best plan is somebody's homework: nothing that is given back may be made from it. */
  secret: boolean;
}

export interface Balanced {
  best: TrackRecord;
  /** A line for each control. Left out when it is secret. */
  bestPlan?: string[];
  /** Why it does not win nine times in ten; empty if it does. */
  whyNot: string[];
  /** The default setup as it is. */
  current: TrackRecord;
  /** A better default setup, if one is needed and was found. */
  proposed?: { plan: Plan; record: TrackRecord; lines: string[] };
  /** What is wrong with the default as it is. */
  flaw?: 'loses' | 'too-good';
  stars?: Stars;
}

/** Reports `share` for as long as the steps take. */
function* at<Result>(share: number, steps: Steps<Result>): Steps<Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) yield share;
  return step.value;
}

function* search(plant: Plant, effort: number): Steps<Plan> {
  const trials = new Trials(plant);
  let start = trials.of(plant.level.defaultPlan);
  for (const plan of [...leanPlans(plant), ...generousPlans(plant)]) {
    if (trials.mean(trials.of(plan), SEEDS_TO_START) > trials.mean(start, SEEDS_TO_START)) start = trials.of(plan);
    yield 0;
  }
  const oneRun = new Trials(plant);
  oneRun.play(oneRun.of(start.plan), 1);
  const work = effort * Math.min(Math.max(SEARCH.runs * oneRun.work, SEARCH.least), SEARCH.most);
  const searching = searchPlans(
    { ...plant, level: { ...plant.level, defaultPlan: start.plan } },
    { effort: work / WORK },
  );
  let step = searching.next();
  for (; !step.done; step = searching.next()) yield SEARCH_SHARE * step.value;
  return step.value.plan;
}

function* starsFor(plant: Plant, best: Tried, usual: Tried, test: Tester): Steps<Stars | undefined> {
  const byTheBook = plant.level.lesson && textbookPlan(plant, best.plan);
  const book = byTheBook && (yield* test(byTheBook));
  const everything = lavishPlan(plant, best.plan);
  const lavish = everything && (yield* test(withinControls(plant, everything)));
  const deserving = book && winsReliably(book) && leavesRoom(usual, book) ? [best, book] : [best];
  // With little luck in a level, three stars would otherwise need the solver's very plan.
  const [top, base] = [best, usual].map(({ runs }) => reachedByAllBut(runs, 0.5));
  const nearly = best.runs.map((run) => ({ ...run, score: top - NEAR_ENOUGH * Math.min(top - base, Math.abs(top)) }));
  return proposeStars({
    deserving: [...deserving.map(({ runs }) => runs), nearly],
    usual: usual.runs,
    lavish: lavish && leavesRoom(lavish, best) ? lavish.runs : [],
  });
}

function* balanceOne(level: Level, { effort, secret }: BalanceRequest): Steps<Balanced> {
  const plant = buildPlant(level);
  const test: Tester = function* (plan, runs = CHECK.runs) {
    return { plan, runs: yield* check(plant, plan, runs, (CHECK.work * runs) / CHECK.runs) };
  };
  const best = yield* at(0.75, test(yield* search(plant, effort)));
  const current = yield* at(0.8, test(level.defaultPlan));
  const records = { best: recordOf(best.runs), current: recordOf(current.runs) };
  if (!winsReliably(best)) return { ...records, whyNot: whyLost(plant, best) };

  const flaw = winsReliably(current) ? (leavesRoom(current, best) ? undefined : 'too-good') : 'loses';
  const candidates = (): Plan[] => [...generousPlans(plant), ...(secret ? [] : wastefulPlans(plant, best.plan))];
  const fair = flaw && (yield* at(0.85, fairDefault(candidates(), best, test)));
  const usual = fair ?? current;
  return {
    ...records,
    whyNot: [],
    flaw,
    bestPlan: secret ? undefined : describePlan(plant, best.plan),
    proposed: fair && { plan: fair.plan, record: recordOf(fair.runs), lines: describePlan(plant, fair.plan) },
    stars: leavesRoom(usual, best) ? yield* at(0.95, starsFor(plant, best, usual, test)) : undefined,
  };
}

/** The level, and then each of its variants. Those are passed over if the level itself cannot be won. */
export function* balance(request: BalanceRequest): Steps<Balanced[]> {
  const { level } = request;
  const count = 1 + variantCount(level);
  const results = [yield* asPiece(0, count, balanceOne(level, request))];
  for (let number = 1; number < count && results[0].whyNot.length === 0; number++) {
    results.push(yield* asPiece(number, count, balanceOne(variantOf(level, number), request)));
  }
  return results;
}
