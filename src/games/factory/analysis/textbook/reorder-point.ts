/** The reorder point with safety stock, when both demand and lead time vary. */
import { figure } from '../../../../kit/format';
import type { Offer, Plant, Purchase } from '../../model/plant';
import type { TextbookAnswer } from './answer';
import { demandFor, leadTimeOf, type Spread } from './figures';

/** The standard normal's 95th percentile: one cycle in twenty runs short. */
export const Z_95 = 1.645;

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
  const value = Math.ceil(mean + Z_95 * sd);
  const working = [
    `Demand d is ${figure(demand.mean)} ${dock.part.plural} an hour, with a standard deviation σd of ${figure(demand.sd)}.`,
    `The lead time L is ${figure(lead.mean)} hours, late lots included, with a standard deviation σL of ${figure(lead.sd)}.`,
    `Demand in a lead time is d × L = ${figure(mean)}, with σ = √(L × σd² + d² × σL²) = ${figure(sd)}.`,
    `To last through 95% of lead times, the safety stock is ${Z_95} × σ = ${figure(Z_95 * sd)}.`,
    `Reorder at ${figure(mean)} + ${figure(Z_95 * sd)}, rounded up: ${figure(value)}.`,
  ];
  return {
    name: 'Reorder point with safety stock',
    value,
    working,
    figures: {
      'lead-time-demand': { value: mean, working: working.slice(0, 3) },
      'safety-stock': { value: Z_95 * sd, working: working.slice(0, 4) },
      'reorder-point': { value: mean + Z_95 * sd, working },
    },
  };
}
