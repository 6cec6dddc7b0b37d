/** Batches of the wrong size, queues between the steps, and machines out of action. */
import { counted, figure, percent, roundMoney } from '../../../../../kit/format';
import { isOpen } from '../../../model/controls';
import { balance } from '../../../model/ledger';
import { LEVER_IDS } from '../../../model/levers';
import type { Bin } from '../../../model/plant';
import { HOUR } from '../../../model/time';
import { blameFor, constraintOf, type Misses } from '../blame';
import { FLAT_OUT } from '../bottleneck';
import type { Cause } from '../causes';
import type { RunRecord } from '../record';
import { openOf, resize, retimeService, setupMs, setupShare, type Option } from '../remedies';
import { binsOf, fullestAt, heldIn } from '../series';
import { OCCUPIED, fleetGroup, shareOf, sum, timeSpent, timelineOf } from '../shares';
import type { Waste } from './waste';

const hours = (ms: number): string => counted(Math.round((10 * ms) / HOUR) / 10, 'hour');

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
          remedies: openOf(record, [resize(operation, 'larger')]),
          evidence: { view: 'timelines', group: machine.name, at: Math.floor(state.now / 2) },
        },
      ];
    }
    const needsItsBatches = misses.lost + misses.late > 0 && setupShare(record, machine) >= 0.2;
    if (batch <= 1 || needsItsBatches) return [];
    return [
      {
        kind: 'waste-holding',
        dollars: dollars * (1 - 1 / batch),
        tradeOff: true,
        title: `About ${roundMoney(dollars * (1 - 1 / batch))} went on holding batches that were too large`,
        text: `${ran} of ${figure(Math.round(units / completed))}. Holding the ${output.part.plural} cost ${roundMoney(holdingCost(record, bins))}, and setting up only ${roundMoney(setups)}.`,
        remedies: openOf(record, [resize(operation, 'smaller')]),
        evidence: { view: 'stock', at: fullestAt(record, bins) },
      },
    ];
  });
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
    const { cap, unitLoad = 1 } = state.activities[index].settings ?? {};
    const inside = ({ station }: Bin): boolean => station.spec.kind === 'process' || station.spec.kind === 'storage';
    const bins = (capUntil ? plant.bins : [destination]).filter(inside);
    const mean = heldIn(record, bins) / state.now;
    // Each place needs about a load in hand to keep going.
    const spare = 1 - (unitLoad * bins.length) / mean;
    if (capsToBlame || !(spare > 0)) return [];
    const where = capUntil
      ? 'units sat between the steps of the line'
      : `${destination.part.plural} sat in ${destination.station.name}`;
    const lower: Option = [
      LEVER_IDS.setting(transport, 'cap'),
      `a ${cap === undefined ? '' : 'lower '}cap on “${transport.name}”`,
    ];
    return [
      {
        kind: 'waste-holding',
        dollars: spare * holdingCost(record, bins),
        tradeOff: true,
        title: `About ${roundMoney(spare * holdingCost(record, bins))} went on holding work in process`,
        text: `On average ${figure(Math.round(mean))} ${where}, costing ${roundMoney(holdingCost(record, bins))}. Past a point, a longer queue adds waiting and little output.`,
        remedies: openOf(record, [lower]),
        evidence: { view: 'stock', at: fullestAt(record, bins) },
      },
    ];
  });
}

export function outageWastes(record: RunRecord, misses: Misses): Waste[] {
  const { plant, state } = record.factory;
  return plant.assetTypes.flatMap((type): Waste[] => {
    const advice = retimeService(record, type);
    if (!advice) return [];
    const group = fleetGroup(record, type);
    const spent = timeSpent(record, group);
    const fleet = state.assets.filter((asset) => asset.type === type.index);
    const doing = advice.way === 'sooner' ? 'broken' : 'service';
    const [worst] = timelineOf(record, group, Infinity).sort((a, b) => b.spent[doing] - a.spent[doing]);
    const evidence = { view: 'timelines', group: type.name, at: Math.floor((worst.from + worst.to) / 2) } as const;
    const common = { tradeOff: true, remedies: openOf(record, [advice.option]), evidence };
    const name = type.name.toLowerCase();
    const lost = `${hours(spent[doing])}, ${percent(shareOf(spent, doing))} of its time`;
    if (doing === 'broken') {
      const own = (cause: Cause): boolean => cause.kind === 'breakdown' && constraintOf(cause) === type;
      const blame = blameFor(plant, misses.waits, own).find(({ cause }) => own(cause))?.share ?? 0;
      // With time to spare, a breakdown costs no more than the lateness that it causes.
      if (shareOf(spent, ...OCCUPIED) < FLAT_OUT) return [];
      const { overhead, wages, penalties } = state.ledger.expenses;
      const time = shareOf(spent, 'broken') * (balance(overhead, state.now) + balance(wages, state.now));
      const fines = blame * balance(penalties, state.now);
      const count = counted(sum(fleet.map(({ breakdowns }) => breakdowns)), 'breakdown');
      const delays = fines >= 1 ? `, and the delays about ${roundMoney(fines)} in fees` : '';
      const text = `The ${name} had ${count} and was broken for ${lost}. It had no time to spare, so those hours cost about ${roundMoney(time)} in overhead and wages${delays}.`;
      const dollars = time + fines;
      return [
        { ...common, kind: 'waste-breakdowns', dollars, title: `Breakdowns cost about ${roundMoney(dollars)}`, text },
      ];
    }
    const services = sum(fleet.map((asset) => asset.services));
    const dollars = services * (type.spec.maintenance?.cost ?? 0);
    const text = `The ${name} had ${counted(services, 'service')}, taking ${lost}, when they could do little to prevent a breakdown.`;
    return [
      {
        ...common,
        kind: 'waste-servicing',
        dollars,
        title: `${roundMoney(dollars)} went on services that came too soon`,
        text,
      },
    ];
  });
}
