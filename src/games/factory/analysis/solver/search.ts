/** Threshold accepting on common random numbers: a few rough searches, and then the best of them refined on more seeds. */
import { nextUniform, openStream, type Stream } from '../../../../kit/random';
import { openLevers } from '../../model/controls';
import { planFaults } from '../../model/format/plan-faults';
import type { Plan } from '../../model/format/plan-schema';
import { withLever } from '../../model/levers';
import type { Plant } from '../../model/plant';
import type { Steps } from '../experiments/steps';
import { planWarnings } from '../plan-warnings';
import { movesFor, pick, type Move } from './moves';
import { Trials, type Race, type Trial } from './trials';

/** Steps of the model that a search of effort 1 may simulate. */
export const WORK = 50_000_000;
/** A stage ends after this many tries for each kind of move with nothing better found. */
const PATIENCE = 60;
/** The runs that a search should have room for. A level too long for that is searched on fewer seeds. */
const RUNS_WANTED = 4000;
const SEEDS_TO_SIMPLIFY = 64;

interface Stage extends Race {
  from: 'default' | 'best';
  /** Of the whole search's work. What a stage leaves unspent passes to the next. */
  share: number;
  /** The worsening accepted at first, as a share of the score. It falls to nothing as the stage goes on. */
  slack: number;
}

const ROUGH: Stage = { from: 'default', seeds: 4, firstLook: 2, share: 0.13, slack: 0.03 };
const STAGES: Stage[] = [
  ROUGH,
  ROUGH,
  ROUGH,
  { from: 'best', seeds: 16, firstLook: 2, share: 0.33, slack: 0.005 },
  { from: 'best', seeds: 64, firstLook: 2, share: 0.27, slack: 0 },
  // Insurance against rare bad luck looks like waste on a few seeds. Only a level with few controls has work left for this.
  { from: 'best', seeds: 256, firstLook: 256, share: 0.01, slack: 0 },
];

export interface SearchOptions {
  /** Multiplies the work. */
  effort?: number;
  /** Another seed tries other moves. */
  seed?: number;
}

export interface Found {
  plan: Plan;
  /** Runs simulated on the way. */
  runs: number;
}

interface Search {
  plant: Plant;
  trials: Trials;
  moves: Move[];
  chance: Stream;
  /** A plan may not have more of the game's own warnings than the default has. */
  mostWarnings: number;
}

function isSound({ plant, mostWarnings }: Search, plan: Plan): boolean {
  return planFaults(plant, plan).next().done === true && planWarnings(plant, plan).length <= mostWarnings;
}

function neighbourOf(search: Search, trial: Trial): Trial | undefined {
  const { trials, moves, chance } = search;
  const plan = structuredClone(trial.plan);
  do pick(chance, moves)(plan);
  while (nextUniform(chance) < 0.3);
  return isSound(search, plan) ? trials.of(plan) : undefined;
}

/** Yields the share of the stage that is done. */
function* climb(search: Search, start: Trial, stage: Stage, work: number): Steps<Trial> {
  const { seeds, slack } = stage;
  const { trials, moves } = search;
  const workBefore = trials.work;
  let [current, best] = [start, start];
  for (let fruitless = 0, done = 0; done < 1 && fruitless < PATIENCE * moves.length; fruitless++) {
    const rival = neighbourOf(search, current);
    const allowed = slack * (1 - done) * nextUniform(search.chance) * Math.max(0, trials.mean(best, seeds));
    if (rival && rival !== current && trials.keepsUp(rival, current, stage, allowed)) current = rival;
    if (trials.mean(current, seeds) > trials.mean(best, seeds)) [best, fruitless] = [current, 0];
    done = (trials.work - workBefore) / work;
    yield Math.min(done, 1);
  }
  return best;
}

/** Takes out each cap and service interval that the plan does as well without. */
function simplify(search: Search, start: Trial, seeds: number): Trial {
  const { plant, trials } = search;
  return openLevers(plant).reduce((kept, lever) => {
    if (!lever.optional) return kept;
    const plan = withLever(kept.plan, lever, undefined);
    if (!isSound(search, plan)) return kept;
    const plainer = trials.of(plan);
    return trials.mean(plainer, seeds) >= trials.mean(kept, seeds) ? plainer : kept;
  }, start);
}

/** Yields its progress, from 0 to 1, after each plan tried. The same level and options always give the same plan. */
export function* searchPlans(plant: Plant, { effort = 1, seed = 1 }: SearchOptions = {}): Steps<Found> {
  const { defaultPlan } = plant.level;
  const chance = openStream(seed, 'solver');
  const trials = new Trials(plant);
  const mostWarnings = planWarnings(plant, defaultPlan).length;
  const search: Search = { plant, trials, chance, mostWarnings, moves: movesFor(plant, chance) };
  const usual = trials.of(defaultPlan);
  trials.play(usual, 1);
  const thrift = Math.min(1, (WORK * effort) / (RUNS_WANTED * trials.work));
  const found = [usual];
  const bestOn = (seeds: number): Trial =>
    found.reduce((best, trial) => (trials.mean(trial, seeds) > trials.mean(best, seeds) ? trial : best));
  let progress = 0;
  for (const stage of STAGES) {
    const seeds = Math.ceil(stage.seeds * thrift);
    const start = stage.from === 'best' ? bestOn(seeds) : usual;
    const climbing = climb(
      search,
      start,
      { ...stage, seeds },
      Math.max(1, (progress + stage.share) * WORK * effort - trials.work),
    );
    let step = climbing.next();
    for (; !step.done; step = climbing.next()) yield progress + stage.share * step.value;
    found.unshift(step.value);
    progress += stage.share;
  }
  return { plan: simplify(search, found[0], Math.ceil(SEEDS_TO_SIMPLIFY * thrift)).plan, runs: trials.runs };
}
