/** Plays candidate plans on common seeds, never the same run twice, and counts the work done. */
import type { Plan } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';
import { replay } from '../../model/replay';
import { reportOn, type Report } from '../../model/report';

/** Far from seeds 1 to 100, on which plans are checked. */
const FIRST_SEED = 1_000_001;
/** Opening a run and reporting on it take about as long as this many of its steps. */
const STEPS_TO_OPEN = 500;

export interface Race {
  seeds: number;
  firstLook: number;
}

export interface Trial {
  plan: Plan;
  /** Dollars, by seed, as far as it has been played. */
  merits: number[];
}

/**
 * The score with its penalties counted twice, which prefers a plan that is seldom unlucky to one with the same mean.
 * A loss ranks below a win, and a late loss above an early one.
 */
function meritOf({ level, orderCount }: Plant, { result, score, orders, expenses }: Report): number {
  if (result === 'completed') return score - expenses.penalties;
  return Math.min(score, 0) - level.cash * (2 - orders.shipped / Math.max(1, orderCount));
}

function fingerprint({ workers, machines, equipment, slots, maintenance, priority, activities }: Plan): string {
  const sorted = (record: object): unknown[] => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
  const settings = Object.fromEntries(Object.entries(activities).map(([id, fields]) => [id, sorted(fields)]));
  return JSON.stringify([workers, priority, ...[machines, equipment, slots, maintenance, settings].map(sorted)]);
}

export class Trials {
  /** Steps of the model. Counting these and not seconds gives the same plan on every PC. */
  work = 0;
  runs = 0;
  private readonly known = new Map<string, Trial>();

  constructor(private readonly plant: Plant) {}

  of(plan: Plan): Trial {
    const key = fingerprint(plan);
    const trial = this.known.get(key) ?? { plan, merits: [] };
    this.known.set(key, trial);
    return trial;
  }

  /** The trial's merits on the first `seeds` seeds. */
  play(trial: Trial, seeds: number): number[] {
    while (trial.merits.length < seeds) {
      const factory = replay(this.plant, { seed: FIRST_SEED + trial.merits.length, plan: trial.plan, commands: [] });
      trial.merits.push(meritOf(this.plant, reportOn(factory)));
      this.work += factory.state.steps + STEPS_TO_OPEN;
      this.runs++;
    }
    return trial.merits.slice(0, seeds);
  }

  mean(trial: Trial, seeds: number): number {
    return this.play(trial, seeds).reduce((total, merit) => total + merit, 0) / seeds;
  }

  /** Whether `rival` is at most `slack` dollars worse. One that is clearly behind is dropped from `firstLook` seeds on. */
  keepsUp(rival: Trial, holder: Trial, { seeds, firstLook }: Race, slack: number): boolean {
    for (let played = Math.min(firstLook, seeds); ; played = Math.min(2 * played, seeds)) {
      const held = this.play(holder, played);
      const gains = this.play(rival, played).map((merit, seed) => merit - held[seed]);
      const gain = gains.reduce((total, one) => total + one, 0) / played;
      if (played === seeds) return gain > -slack;
      const variance = gains.reduce((total, one) => total + (one - gain) * (one - gain), 0) / (played - 1);
      // A change that changes nothing is dropped too, or caps that never bind would litter the plan.
      if (gains.every((one) => one === 0) && played >= 4) return false;
      if (gain + 1.5 * Math.sqrt(variance / played) < -slack) return false;
    }
  }
}
