/** Batches of the wrong size, queues between the steps, and machines out of action. */
import { counted, figure, listed, percent, roundMoney } from '../../../../../kit/format';
import { isOpen } from '../../../model/controls';
import { LEVER_IDS } from '../../../model/levers';
import type { Bin, Transport } from '../../../model/plant';
import { HOUR } from '../../../model/time';
import { blameFor, type Misses } from '../blame';
import { unitsOf } from '../../explain';
import { hours, outageCosts } from '../delay-costs';
import { BUSY, fleetLoad } from '../loads';
import type { RunRecord } from '../record';
import { resize, retimeService } from '../remedies';
import { binsOf, fullestAt, heldIn } from '../series';
import { setupMs, setupShare } from '../setups';
import { fleetGroup, shareOf, sum, timeSpent, timelineOf } from '../shares';
import { stepsOf, type Option } from '../steps';
import { bucketsOf } from '../tally';
import type { Waste } from './waste';

function holdingCost(record: RunRecord, bins: Bin[]): number {
  return sum(bins.map((bin) => (heldIn(record, [bin]) / HOUR) * bin.part.holdingCostPerHour));
}

/**
 * Setups cost less as batches grow, and the stock that a batch leaves costs more. At the best batch the two are
 * equal, and their sum is then less by the square of the difference of their roots.
 */
export function batchWastes(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  const { level } = plant;
  // Time saved is money only where a worker can then be let go.
  const wage = isOpen(level, LEVER_IDS.workers('operator')) ? level.workers.wages.operator : 0;
  return plant.activities.flatMap((operation): Waste[] => {
    const { completed, units } = state.activities[operation.index];
    if (operation.kind !== 'operation' || completed === 0) return [];
    const { machine, output } = operation;
    const setting = setupMs(record, operation);
    const setups = (setting / HOUR) * (machine.spec.costPerHour + wage);
    const bins = binsOf(record, output.part);
    const batchStock = ((units / completed / 2) * output.part.holdingCostPerHour * state.now) / HOUR;
    const holding = Math.min(batchStock, holdingCost(record, bins));
    const dollars = (Math.sqrt(setups) - Math.sqrt(holding)) ** 2;
    const ran = `“${operation.name}” ran ${counted(completed, 'batch', 'batches')}`;
    const batch = units / completed / operation.yield;
    if (setups > holding) {
      const fitting = [
        output.capacity / operation.yield,
        ...operation.inputs.map((input) => input.bin.capacity / input.units),
      ];
      // Batches cannot outgrow their buckets, and one that fills a bucket leaves no room to stage the next.
      const saving = Math.min(dollars, setups * (1 - batch / (Math.min(...fitting) / 2)));
      return [
        {
          kind: 'waste-setups',
          dollars: saving,
          tradeOff: true,
          title: `About ${roundMoney(saving)} went on too many setups`,
          text: `${ran}. Setting up for them took about ${hours(setting)} and cost ${roundMoney(setups)}.`,
          steps: stepsOf(record, [resize(operation, 'larger')]),
          evidence: { view: 'timelines', group: machine.name, at: Math.floor(state.now / 2) },
        },
      ];
    }
    const needsItsBatches =
      misses.count > 0 && fleetLoad(record, machine) >= BUSY && setupShare(record, machine) >= 0.2;
    if (batch <= 1 || needsItsBatches) return [];
    return [
      {
        kind: 'waste-holding',
        dollars: dollars * (1 - 1 / batch),
        tradeOff: true,
        title: `About ${roundMoney(dollars * (1 - 1 / batch))} went on holding batches that were too large`,
        text: `${ran} of ${figure(Math.round(units / completed))}. Holding the ${output.part.plural} cost ${roundMoney(holdingCost(record, bins))}, and setting up only ${roundMoney(setups)}.`,
        steps: stepsOf(record, [resize(operation, 'smaller')]),
        evidence: { view: 'stock', at: fullestAt(record, bins) },
      },
    ];
  });
}

function lowerCap({ factory }: RunRecord, transport: Transport): Option {
  const capped = factory.state.activities[transport.index].settings?.cap !== undefined;
  const words =
    capped && transport.capUntil ? 'fewer kanban cards' : `a ${capped ? 'lower ' : ''}cap on “${transport.name}”`;
  return [LEVER_IDS.setting(transport, 'cap'), words, 'down'];
}

/** Finished goods are cover for a rush of orders, so only those that no rush ever reached are spare. */
function unsoldStock(record: RunRecord, transport: Transport): Waste[] {
  const { destination } = transport;
  const { now } = record.factory.state;
  // The store starts empty, so its first quarter says nothing.
  const levels = bucketsOf(record.tally, now)
    .filter(({ from }) => from >= now / 4)
    .map(({ from, to, gain }) => heldIn(record, [destination], gain) / (to - from));
  if (levels.length === 0) return [];
  const lowest = Math.floor(Math.min(...levels));
  const dollars = Math.min(
    (lowest * destination.part.holdingCostPerHour * now) / HOUR,
    holdingCost(record, [destination]),
  );
  return [
    {
      kind: 'waste-holding',
      dollars,
      tradeOff: true,
      title: `About ${roundMoney(dollars)} went on holding finished goods that were never needed`,
      text: `Once stocked, ${destination.station.name} never held fewer than about ${unitsOf(destination, lowest)}. Stock made ahead covers a rush of orders, but no rush reached these.`,
      steps: stepsOf(record, [lowerCap(record, transport)]),
      evidence: { view: 'stock', at: fullestAt(record, [destination]) },
    },
  ];
}

/** Stock queued past the receiving dock, where a cap could have held it back. */
export function queueWaste(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  const capsToBlame = blameFor(plant, misses.waits, ({ kind }) => kind).some(
    ({ cause, share }) => cause.kind === 'cap' && share >= 0.15,
  );
  const transports = plant.activities.filter((activity) => activity.kind === 'transport');
  return transports.flatMap((transport): Waste[] => {
    const { destination, capUntil, index } = transport;
    const { unitLoad = 1 } = state.activities[index].settings ?? {};
    const inside = ({ station }: Bin): boolean => station.spec.kind === 'process' || station.spec.kind === 'storage';
    const bins = (capUntil ? plant.bins : [destination]).filter(inside);
    const mean = heldIn(record, bins) / state.now;
    // Each place needs about a load in hand to keep going.
    const spare = 1 - (unitLoad * bins.length) / mean;
    if (capsToBlame || !(spare > 0)) return [];
    if (!capUntil && plant.orderedParts.includes(destination.part)) return unsoldStock(record, transport);
    const where = capUntil
      ? 'units sat between the steps of the line'
      : `${destination.part.plural} sat in ${destination.station.name}`;
    return [
      {
        kind: 'waste-holding',
        dollars: spare * holdingCost(record, bins),
        tradeOff: true,
        title: `About ${roundMoney(spare * holdingCost(record, bins))} went on holding extra work in process`,
        text: `On average ${figure(Math.round(mean))} ${where}, costing ${roundMoney(holdingCost(record, bins))} in all. About ${figure(unitLoad * bins.length)} would keep the work moving. Past a point, a longer queue adds waiting and little output.`,
        steps: stepsOf(record, [lowerCap(record, transport)]),
        evidence: { view: 'stock', at: fullestAt(record, bins) },
      },
    ];
  });
}

export function outageWastes(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  return plant.assetTypes.flatMap((type): Waste[] => {
    const advice = retimeService(record, misses, type);
    if (!advice) return [];
    const group = fleetGroup(record, type);
    const spent = timeSpent(record, group);
    const fleet = state.assets.filter((asset) => asset.type === type.index);
    const doing = advice.way === 'sooner' ? 'broken' : 'service';
    const [worst] = timelineOf(record, group, Infinity).sort((a, b) => b.spent[doing] - a.spent[doing]);
    const evidence = { view: 'timelines', group: type.name, at: Math.floor((worst.from + worst.to) / 2) } as const;
    const common = { tradeOff: true, steps: stepsOf(record, [advice.option]), evidence };
    const name = type.name.toLowerCase();
    const lost = `${hours(spent[doing])}, ${percent(shareOf(spent, doing))} of its time`;
    const { overrunMs, overrun, fines, margin, total } = outageCosts(record, misses, type, doing);
    const services = sum(fleet.map((asset) => asset.services));
    const bill = doing === 'service' ? services * (type.spec.maintenance?.cost ?? 0) : 0;
    const costs = [
      bill >= 1 && `${roundMoney(bill)} for the services`,
      overrun >= 1 && `${roundMoney(overrun)} in overhead and wages for a run about ${hours(overrunMs)} longer`,
      fines + margin >= 1 && `about ${roundMoney(fines + margin)} through missed orders`,
    ].filter((cost) => cost !== false);
    const dollars = bill + total;
    const overlap =
      misses.count > 0 && total >= 1 ? ' The delay is part of the cost of falling behind, not extra to it.' : '';
    const cost = `That cost ${listed(costs)}.${overlap}`;
    if (doing === 'broken') {
      const count = counted(sum(fleet.map(({ breakdowns }) => breakdowns)), 'breakdown');
      const text = `The ${name} had ${count} and was broken for ${lost}. ${cost}`;
      return [
        { ...common, kind: 'waste-breakdowns', dollars, title: `Breakdowns cost about ${roundMoney(dollars)}`, text },
      ];
    }
    const title = `Servicing too often cost about ${roundMoney(dollars)}`;
    const text = `The ${name} had ${counted(services, 'service')}, taking ${lost}, when it was at little risk of a breakdown. ${cost}`;
    return [{ ...common, kind: 'waste-servicing', dollars, title, text }];
  });
}
