/** Whether a good score, in a lesson on safety stock, came from luck and not from the reorder point. */
import type { Purchase } from '../../model/plant';
import { reportOn } from '../../model/report';
import { demandFor, leadTimeOf } from '../textbook/figures';
import { demandInLeadTime } from '../textbook/reorder-point';
import { coverOf, reorderLesson } from './purchases';
import type { RunRecord } from './record';

const GOOD_STARS = 2;
/** A sound reorder point runs out in two of a run's eight lead times often enough that two must not count as many. */
const MANY = { share: 1 / 3, least: 2 };
/** Standard deviations of safety stock. With less, about a third of lead times or more run out in the long run. */
const THIN_SAFETY = 0.5;

export type Luck = 'ran-out-often' | 'thin-safety-stock';

function safetyIsThin({ factory: { plant, state }, buying, tally, channels }: RunRecord, purchase: Purchase): boolean {
  const offer = purchase.offers.find(({ supplier }) => supplier.index === buying[purchase.index].supplier);
  const demand = demandFor(plant, purchase.dock.part);
  if (!offer || !demand) return false;
  const minutes = leadTimeOf(offer);
  const { mean, sd } = demandInLeadTime(demand, { mean: minutes.mean / 60, sd: minutes.sd / 60 });
  return sd > 0 && tally.totals[channels.reorderPoints + purchase.index] / state.now < mean + THIN_SAFETY * sd;
}

export function luckOf(record: RunRecord): Luck | undefined {
  const purchase = reorderLesson(record.factory.plant);
  if (!purchase || reportOn(record.factory).stars < GOOD_STARS) return undefined;
  const { leadTimes, stockOuts } = coverOf(record, purchase);
  if (stockOuts >= Math.max(MANY.least, MANY.share * leadTimes)) return 'ran-out-often';
  return leadTimes > 0 && safetyIsThin(record, purchase) ? 'thin-safety-stock' : undefined;
}
