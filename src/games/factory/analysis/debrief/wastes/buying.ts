/** Lots of the wrong size, stock that was never touched, and faulty goods. */
import { counted, figure, money, percent, roundMoney } from '../../../../../kit/format';
import { unitPrice } from '../../../model/activities/purchase';
import { purchasesOf } from '../../../model/controls';
import { LEVER_IDS } from '../../../model/levers';
import type { Offer, Purchase } from '../../../model/plant';
import { HOUR } from '../../../model/time';
import { unitsOf } from '../../explain';
import { squareRootLot } from '../../textbook/order-quantity';
import { serviceLevelOf } from '../../textbook/reorder-point';
import type { Buying, RunRecord } from '../record';
import { moveReorderPoint, resize } from '../remedies';
import { fullestAt, heldIn } from '../series';
import { stepsOf, taughtValue } from '../steps';
import type { Waste } from './waste';

/** Fewer deliveries than this say too little about how low the stock can fall. */
const ENOUGH_LOTS = 3;

interface Bought extends Buying {
  purchase: Purchase;
  offer: Offer;
  /** The mean lot, and the mean price of a unit. */
  lot: number;
  price: number;
  /** Dollars to hold one unit for the whole run. */
  holding: number;
}

function boughtIn({ factory: { plant, state }, buying }: RunRecord): Bought[] {
  return purchasesOf(plant).flatMap((purchase) => {
    const bought = buying[purchase.index];
    const { lots, units, dollars } = bought;
    const offer = purchase.offers.find(({ supplier }) => supplier.index === bought.supplier);
    if (!offer || lots === 0) return [];
    const holding = (purchase.dock.part.holdingCostPerHour * state.now) / HOUR;
    return {
      ...bought,
      purchase,
      offer,
      holding,
      lot: units / lots,
      price: (dollars - lots * offer.orderCost) / units,
    };
  });
}

/** The textbook's yearly cost, for the length of this run and at its rate of use. */
function lotWaste(record: RunRecord, { purchase, offer, lot, lots, price, holding, scrapped }: Bought): Waste[] {
  const { state } = record.factory;
  const { dock, index } = purchase;
  const opening = dock.station.spec.stock?.[dock.part.id] ?? 0;
  const used = opening + state.activities[index].units + scrapped - state.stocks[dock.index].units;
  const most = Math.min(used, dock.capacity - (state.activities[index].settings?.reorderPoint ?? 0));
  if (most < 1) return [];
  // A lot is on average half used when the run ends, and what is left may be worth less than it cost.
  const keeping = (each: number): number => holding + Math.max(0, each - dock.part.value);
  const cost = (size: number, each: number): number =>
    (used / size) * offer.orderCost + (keeping(each) * size) / 2 + used * each;
  const economic = keeping(price) > 0 ? squareRootLot(used, offer.orderCost, keeping(price)) : most;
  const sizes = [economic, ...offer.prices.map(({ from }) => from)].map((size) =>
    Math.max(1, Math.min(Math.round(size), most)),
  );
  const [best] = sizes.sort((a, b) => cost(a, unitPrice(offer, a)) - cost(b, unitPrice(offer, b)));
  const saving = cost(lot, price) - cost(best, unitPrice(offer, best));
  const discount = used * (price - unitPrice(offer, best));
  const holdingPaid = (heldIn(record, [dock]) / HOUR) * dock.part.holdingCostPerHour;
  if (best < lot && holdingPaid <= lots * offer.orderCost) return [];
  const dollars = best < lot ? Math.min(saving, holdingPaid) : saving;
  const [held, ordering] = [holdingPaid, lots * offer.orderCost].map(roundMoney);
  const bought = `You bought ${counted(lots, 'lot')} of ${unitsOf(dock, Math.round(lot))}`;
  const about = `About ${roundMoney(dollars)}`;
  const common = {
    dollars,
    tradeOff: false,
    steps: stepsOf(record, [resize(purchase, best > lot ? 'larger' : 'smaller')]),
  };
  const evidence = { view: 'stock', at: fullestAt(record, [dock]) } as const;
  if (best < lot) {
    const text = `${bought}. Holding them cost ${held}, while placing the orders cost only ${ordering}.`;
    return [
      { ...common, evidence, kind: 'waste-holding', title: `${about} went on holding lots that were too large`, text },
    ];
  }
  if (discount > dollars / 2 && discount > (used / lot - used / best) * offer.orderCost) {
    const text = `${bought} at ${money(price)} each. A larger lot earns a discount worth more than the cost of holding it.`;
    return [{ ...common, evidence, kind: 'waste-missed-discount', title: `${about} went in missed discounts`, text }];
  }
  const text = `${bought}, and paid ${ordering} just to place the orders. Holding that stock cost ${held}.`;
  return [{ ...common, evidence, kind: 'waste-order-costs', title: `${about} went on ordering too often`, text }];
}

function untouchedStock(record: RunRecord, { purchase, lowest, holding }: Bought): Waste[] {
  const { completed, settings } = record.factory.state.activities[purchase.index];
  const taught = taughtValue(record, LEVER_IDS.setting(purchase, 'reorderPoint')) !== undefined;
  if (!lowest || completed < ENOUGH_LOTS || taught) return [];
  const dollars = Math.min(lowest.units, settings?.reorderPoint ?? 0) * holding;
  return [
    {
      kind: 'waste-holding',
      dollars,
      tradeOff: true,
      title: `About ${roundMoney(dollars)} went on holding stock that was never needed`,
      text: `Even at its lowest before a delivery, ${purchase.dock.station.name} still held ${unitsOf(purchase.dock, lowest.units)}. Some safety stock is insurance, but all of it costs money to hold.`,
      steps: stepsOf(record, [moveReorderPoint(purchase, 'lower')]),
      evidence: { view: 'stock', at: Math.max(0, lowest.at - 1) },
    },
  ];
}

/** One run's luck may use all of a safety stock that is too large for the usual run. */
function excessSafetyStock(record: RunRecord, { purchase, holding }: Bought): Waste[] {
  const { reorderPoint = 0 } = record.factory.state.activities[purchase.index].settings ?? {};
  const enough = taughtValue(record, LEVER_IDS.setting(purchase, 'reorderPoint'));
  if (enough === undefined) return [];
  const dollars = (reorderPoint - enough) * holding;
  return [
    {
      kind: 'waste-holding',
      dollars,
      tradeOff: true,
      title: `About ${roundMoney(dollars)} went on holding extra safety stock`,
      text: `You reordered at ${unitsOf(purchase.dock, reorderPoint)}, which is more than it takes to last through ${figure(100 * serviceLevelOf(record.factory.plant))}% of lead times. The extra is seldom needed, but costs money to hold every hour.`,
      steps: stepsOf(record, [moveReorderPoint(purchase, 'lower')]),
      evidence: { view: 'stock', at: fullestAt(record, [purchase.dock]) },
    },
  ];
}

function scrap(record: RunRecord, { purchase, offer, lot, price, scrapped }: Bought): Waste[] {
  if (scrapped === 0) return [];
  const good = record.factory.state.activities[purchase.index].units;
  const perGoodUnit = (one: Offer): number => (unitPrice(one, lot) + one.orderCost / lot) / one.quality;
  const sounder = purchase.offers.filter(({ quality }) => quality > offer.quality);
  const spent = (good + scrapped) * (price + offer.orderCost / lot);
  const dollars = Math.min(scrapped * price, spent - good * Math.min(...sounder.map(perGoodUnit)));
  const { plural } = purchase.dock.part;
  return [
    {
      kind: 'waste-scrap',
      dollars,
      tradeOff: false,
      title: `${roundMoney(scrapped * price)} went on faulty ${plural}`,
      text: `You paid for ${figure(scrapped)} that were scrapped, ${percent(scrapped / (good + scrapped))} of all that came. Counting only good ones, another supplier is about ${roundMoney(dollars)} cheaper.`,
      steps: stepsOf(record, [[LEVER_IDS.setting(purchase, 'supplier'), `another supplier of ${plural}`]]),
      evidence: { view: 'money', at: fullestAt(record, [purchase.dock]) },
    },
  ];
}

export function buyingWastes(record: RunRecord): Waste[] {
  return boughtIn(record).flatMap((bought) =>
    [lotWaste, untouchedStock, excessSafetyStock, scrap].flatMap((find) => find(record, bought)),
  );
}
