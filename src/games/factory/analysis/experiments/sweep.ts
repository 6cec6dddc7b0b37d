/** One lever tried at many values, with the rest of the plan as it is and the same luck for all. */
import type { Plan } from '../../model/format/plan-schema';
import { withLever, type Lever } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { planControls } from '../course/plan-controls';
import { oversizeWarnings } from '../plan-warnings';
import { asPiece, type Steps } from './steps';
import { gridValues, priceBreaks, usualRange, valuesAround, withinReach, type Range } from './sweep-values';
import { lostRuns, planRefusal, tryPlan, type Conditions, type Run } from './trials';

export interface SweepRequest extends Partial<Range> {
  /** These two are tried even outside the range, as is the plan's own value. */
  prediction?: number | null;
  textbook?: number;
}

/** `null` stands for none: no cap, or no servicing. */
export interface Trial {
  value: number | null;
  runs: Run[];
}

export interface Sweep extends Range {
  /** In ascending order, with none last. */
  trials: Trial[];
  refused: { value: number | null; refusal: string }[];
}

/** Times that the gaps on both sides of the best value are halved. */
const REFINEMENTS = 3;
/** The share of runs that a value may lose, beyond the fewest that any loses, and still be called the best. */
const TOLERATED_LOSSES = 0.1;

/** The highest mean score among those that seldom lose the level, since a run lost early also stops paying its costs. */
export function bestOf(trials: Trial[]): Trial | undefined {
  const fewest = Math.min(...trials.map(({ runs }) => lostRuns(runs)));
  const total = ({ runs }: Trial): number => runs.reduce((sum, { score }) => sum + score, 0);
  const sound = trials.filter(({ runs }) => lostRuns(runs) <= fewest + TOLERATED_LOSSES * runs.length);
  return sound.sort((a, b) => total(b) - total(a) || ascending(a, b)).at(0);
}

function ascending(a: Pick<Trial, 'value'>, b: Pick<Trial, 'value'>): number {
  return (a.value ?? Infinity) - (b.value ?? Infinity);
}

function rangeFor(lever: Lever, noted: number[], { from, to, textbook }: SweepRequest): Range {
  const usual = usualRange(
    lever,
    from === undefined || noted.length === 0 ? noted : [...noted, from],
    textbook !== undefined,
  );
  return { from: from ?? Math.min(usual.from, to ?? Infinity), to: to ?? Math.max(usual.to, from ?? 0) };
}

/** A batch, load or lot that can never start says nothing about the curve. */
function whyTooLarge(plant: Plant, plan: Plan, lever: Lever): string | undefined {
  const key = planControls(plant).find(({ id }) => id === lever.id)?.key;
  return oversizeWarnings(plant, plan).find(({ remedy }) => remedy?.control === key)?.text;
}

/** Tries a coarse grid and the values of note, then closes in on the best. */
export function* sweepLever(
  plant: Plant,
  plan: Plan,
  lever: Lever,
  request: SweepRequest,
  conditions: Conditions,
): Steps<Sweep> {
  const marks = [lever.valueIn(plan), request.prediction, request.textbook].filter((mark) => typeof mark === 'number');
  const breaks = priceBreaks(plant, plan, lever);
  const range = rangeFor(withinReach(lever, plan), [...marks, ...breaks], request);
  const inRange = (value: number | null): value is number => value !== null && value >= range.from && value <= range.to;
  const jumps = breaks.flatMap((lot) => [lot - 1, lot]).filter(inRange);
  const values = [...new Set([...gridValues(range), ...jumps, ...marks, ...(lever.optional ? [null] : [])])];
  const gaps = range.to - range.from + 1 - values.filter(inRange).length;
  const expected = values.length + Math.min(gaps, 2 * REFINEMENTS);
  const sweep: Sweep = { ...range, trials: [], refused: [] };

  for (let round = 0, done = 0; round <= REFINEMENTS; round++) {
    const best = bestOf(sweep.trials.filter(({ value }) => inRange(value)))?.value;
    if (typeof best === 'number') values.push(...valuesAround(best, values.filter(inRange)));
    for (; done < values.length; done++) {
      const value = values[done];
      const changed = withLever(plan, lever, value ?? undefined);
      const refusal = planRefusal(plant, changed, conditions.moment) ?? whyTooLarge(plant, changed, lever);
      if (refusal !== undefined) sweep.refused.push({ value, refusal });
      else sweep.trials.push({ value, runs: yield* asPiece(done, expected, tryPlan(plant, changed, conditions)) });
    }
  }
  sweep.trials.sort(ascending);
  sweep.refused.sort(ascending);
  return sweep;
}
