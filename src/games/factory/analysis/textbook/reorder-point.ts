/** The reorder point with safety stock, when both demand and lead time vary. */
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { figure } from '../../../../kit/format';
import type { Offer, Plant, Purchase } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandFor, leadTimeOf, type Spread } from './figures';

/** One cycle in twenty runs short. */
const USUAL_SERVICE_LEVEL = 0.95;

export function serviceLevelOf({ level }: Plant): number {
  return level.lesson?.serviceLevel ?? USUAL_SERVICE_LEVEL;
}

/** The standard normal's quantile, to three decimals as in a book's table. */
export function safetyFactor(serviceLevel: number): number {
  return Math.round(1000 * normalQuantile(serviceLevel, 0, 1)) / 1000;
}

/** Both spreads use one unit of time. */
export function demandInLeadTime(demand: Spread, lead: Spread): Spread {
  const fromLateness = demand.mean * lead.sd;
  return {
    mean: demand.mean * lead.mean,
    sd: Math.sqrt(lead.mean * demand.sd * demand.sd + fromLateness * fromLateness),
  };
}

export function reorderPoint(plant: Plant, { dock }: Purchase, offer: Offer): TextbookAnswer | undefined {
  const demand = demandFor(plant, dock.part);
  if (!demand) return undefined;
  const minutes = leadTimeOf(offer);
  const lead = { mean: minutes.mean / 60, sd: minutes.sd / 60 };
  const { mean, sd } = demandInLeadTime(demand, lead);
  const serviceLevel = serviceLevelOf(plant);
  const z = safetyFactor(serviceLevel);
  const value = Math.ceil(mean + z * sd);
  const working = [
    `Demand d is ${figure(demand.mean)} ${dock.part.plural} an hour, with a standard deviation σd of ${figure(demand.sd)}.`,
    `The lead time L is ${figure(lead.mean)} hours, late lots included, with a standard deviation σL of ${figure(lead.sd)}.`,
    `Demand in a lead time is d × L = ${figure(mean)}, with σ = √(L × σd² + d² × σL²) = ${figure(sd)}.`,
    `To last through ${figure(100 * serviceLevel)}% of lead times, the safety stock is ${z} × σ = ${figure(z * sd)}.`,
    `Reorder at ${figure(mean)} + ${figure(z * sd)}, rounded up: ${figure(value)}.`,
  ];
  return {
    name: 'Reorder point with safety stock',
    value,
    working,
    figures: {
      'lead-time-demand': { value: mean, working: working.slice(0, 3) },
      'safety-stock': { value: z * sd, working: working.slice(0, 4) },
      'reorder-point': { value: mean + z * sd, working },
    },
  };
}
