import { nextUniform, type Stream } from '../../../../kit/random';
import { draw } from '../dist';
import type { Settings } from '../format/plan-schema';
import { beginStep, newJob } from '../jobs';
import { canAfford, pay } from '../ledger';
import { receiveUnits, reserveRoom, roomIn, scrapUnits } from '../live-bins';
import type { Obstacle } from '../obstacle';
import type { Offer, Purchase } from '../plant';
import type { Factory, FactoryState, Job } from '../state';
import { positionOf } from '../stock';
import { toMs } from '../time';
import type { PurchaseTurn } from '../turns';
import { complete } from './complete';

type Prices = Pick<Offer, 'prices' | 'orderCost'>;

/** The price of the highest break that a lot reaches, which every unit in it pays. */
export function unitPrice({ prices }: Prices, quantity: number): number {
  let reached = prices[0].price;
  for (const { from, price } of prices) if (quantity >= from) reached = price;
  return reached;
}

export function lotCost(offer: Prices, quantity: number): number {
  return offer.orderCost + quantity * unitPrice(offer, quantity);
}

/** The plan's checks see to it that the supplier named does offer the part. */
export function chosenOffer(purchase: Purchase, { supplier }: Settings): Offer {
  return purchase.offers.find((offer) => offer.supplier.id === supplier) ?? purchase.offers[0];
}

/** Why a purchase cannot be placed now, or `undefined` when it can. */
export function purchaseObstacle(state: FactoryState, turn: PurchaseTurn): Obstacle | undefined {
  const { dock, reorderPoint, quantity, cost } = turn;
  if (quantity === 0) return { kind: 'off' };
  if (positionOf(dock.stock) > reorderPoint) return { kind: 'not-needed', bin: dock.bin };
  if (roomIn(dock) < quantity) return { kind: 'no-room', bin: dock.bin, needed: quantity };
  if (!canAfford(state, cost)) return { kind: 'no-cash', needed: cost };
  return undefined;
}

export function startPurchase(factory: Factory, turn: PurchaseTurn): void {
  const { state } = factory;
  const { activity: purchase, offer, quantity: units, cost } = turn;
  const { streams } = turn.progress;
  pay(state, 'parts', cost);
  reserveRoom(turn.dock, units);
  const record = state.suppliers[offer.supplier.index];
  record.lotsOrdered++;
  record.spent += cost;

  const job = newJob(purchase.index, units, purchase.dock.station.door);
  const leadTime = draw(offer.leadTime, streams.leadTime);
  // Drawn for every lot, late or not, so that the nth lot meets the same luck under any plan.
  const delay = draw(offer.delay ?? 0, streams.delay);
  job.supplier = offer.supplier.index;
  job.promisedAt = state.now + toMs(leadTime);
  job.delayed = nextUniform(streams.serviceLevel) >= offer.serviceLevel;
  beginStep(factory, job, 'supply', job.delayed ? leadTime + delay : leadTime);
  factory.onEvent?.({
    at: state.now,
    kind: 'purchased',
    activity: purchase.index,
    supplier: job.supplier,
    units,
    cost,
  });
}

function countDefects(units: number, quality: number, stream: Stream): number {
  let defects = 0;
  if (quality < 1) for (let unit = 0; unit < units; unit++) if (nextUniform(stream) >= quality) defects++;
  return defects;
}

export function finishPurchaseStep(factory: Factory, { activity, progress, dock }: PurchaseTurn, job: Job): void {
  const { state, plant } = factory;
  const { supplier, delayed } = job;
  const { quality } = chosenOffer(activity, { supplier: plant.suppliers[supplier].id });
  const scrapped = countDefects(job.units, quality, progress.streams.quality);
  const units = job.units - scrapped;
  if (scrapped > 0) scrapUnits(dock, scrapped);
  receiveUnits(state, dock, units);
  const record = state.suppliers[supplier];
  record.lotsDelivered++;
  record.lotsDelayed += Number(delayed);
  record.goodUnits += units;
  record.scrappedUnits += scrapped;
  complete(progress, units);
  factory.onEvent?.({ at: state.now, kind: 'delivered', activity: job.activity, supplier, units, scrapped, delayed });
}
