/** People, assets and slots that were paid for and not needed. */
import { capitalised, counted, figure, listed, percent, roundMoney } from '../../../../../kit/format';
import { ROLES, type Role } from '../../../model/format/plan-schema';
import { LEVER_IDS } from '../../../model/levers';
import type { AssetType } from '../../../model/plant';
import { roleCovers } from '../../../model/roles';
import { wagesPaid } from '../../../model/staff';
import { HOUR } from '../../../model/time';
import { assetTypeOf } from '../../flows';
import { blameFor, constraintOf, type Misses } from '../blame';
import { delayCosts } from '../delay-costs';
import type { Doing } from '../doings';
import type { Step } from '../finding';
import { FLAT_OUT } from '../loads';
import type { RunRecord } from '../record';
import { fullestAt } from '../series';
import {
  OCCUPIED,
  STAFF_NAMES,
  fleetGroup,
  shareOf,
  staffGroup,
  sum,
  timeSpent,
  timelineOf,
  totalOf,
  type Resource,
} from '../shares';
import { stepsOf, taughtValue } from '../steps';
import type { Waste } from './waste';

/** Need is judged by the busiest of so many parts of the run, so that cover for a surge is not called waste. */
const PARTS_OF_RUN = 4;
/** Whatever was behind this much of the missed orders' waiting was not spare. */
const TO_BLAME = 0.15;

/** How many there were on average, and how many the work called for. */
function headcount(record: RunRecord, group: Resource, wanted: Doing[]): { had: number; needed: number } {
  // The opening rush to fill empty buffers is not need, so the first part counts only towards the mean.
  const whole = { from: 0, to: record.factory.state.now, spent: timeSpent(record, group) };
  const parts = [whole, ...timelineOf(record, group, PARTS_OF_RUN).slice(1)];
  const peak = Math.max(...parts.map(({ from, to, spent }) => totalOf(spent, wanted) / (to - from)));
  return {
    had: totalOf(whole.spent) / whole.to,
    needed: Math.max(1, Math.ceil(peak / FLAT_OUT)),
  };
}

/** Its share of the missed orders' waiting. */
function blameOn({ factory }: RunRecord, { waits }: Misses, constraint: unknown): number {
  const blames = blameFor(factory.plant, waits, constraintOf);
  return blames.find(({ cause }) => constraintOf(cause) === constraint)?.share ?? 0;
}

/** In a plant that was stuck everything is idle, and none of it for being spare. */
function wasStuck({ factory }: RunRecord): boolean {
  return factory.state.result === 'failed-orders' || (factory.plant.orderCount > 0 && factory.state.book.shipped === 0);
}

const LABOUR = ['transport', 'operation'] as const;

/** More of one role or one type than the work needed. */
interface Surplus {
  group: string;
  dollars: number;
  text: string;
  steps: Step[];
}

/** Those that the player could shed, costliest first, as one waste. */
function addUp(record: RunRecord, kind: Waste['kind'], what: string, all: Surplus[], moral: string[] = []): Waste[] {
  if (all.length === 0 || wasStuck(record)) return [];
  const sorted = [...all].sort((a, b) => b.dollars - a.dollars);
  const dollars = sum(sorted.map((one) => one.dollars));
  return [
    {
      kind,
      dollars,
      tradeOff: false,
      title: `About ${roundMoney(dollars)} went on ${what}`,
      text: [...sorted.map(({ text }) => text), ...moral].join(' '),
      steps: sorted.flatMap(({ steps }) => steps),
      evidence: { view: 'timelines', group: sorted[0].group, at: Math.floor(record.factory.state.now / 2) },
    },
  ];
}

function canUse(role: Role, { kind }: AssetType): boolean {
  return roleCovers(role, kind === 'machine' ? 'operation' : 'transport');
}

function spareWorkers(record: RunRecord, misses: Misses, advised: Step[], role: Role): Surplus[] {
  const { plant, state } = record.factory;
  const name = STAFF_NAMES[role];
  const group = staffGroup(record, capitalised(name), (worker) => worker.role === role);
  const { had, needed: byHours } = headcount(record, group, OCCUPIED);
  // Nobody can work without a machine or a piece of equipment, and another of those would need somebody.
  const posts = state.assets.filter(({ type }) => canUse(role, plant.assetTypes[type])).length;
  const growing = plant.assetTypes.some(
    (type) => canUse(role, type) && advised.some(({ control }) => control === LEVER_IDS.assets(type)),
  );
  const needed = Math.min(byHours, Math.max(1, posts));
  const blamed = LABOUR.some((work) => roleCovers(role, work) && blameOn(record, misses, work) >= TO_BLAME);
  const steps = stepsOf(record, [[LEVER_IDS.workers(role), `fewer ${name}`, 'down']]);
  if (had <= needed || growing || blamed || steps.length === 0) return [];
  const paid = sum(state.workers.filter((one) => one.role === role).map((worker) => wagesPaid(worker, state.now)));
  const idle = 1 - shareOf(timeSpent(record, group), ...OCCUPIED);
  const text = `Your ${figure(group.members.length)} ${name} were idle ${percent(idle)} of the time, with work for only ${figure(needed)}.`;
  return [{ group: group.name, dollars: paid * (1 - needed / had), text, steps }];
}

export function idleWages(record: RunRecord, misses: Misses, advised: Step[]): Waste[] {
  const spares = ROLES.flatMap((role) => spareWorkers(record, misses, advised, role));
  return addUp(record, 'waste-idle-wages', 'idle wages', spares);
}

/** A level names its assets only in the singular. */
function assetsOf(type: AssetType, count: number): string {
  const name = type.name.toLowerCase();
  return counted(count, name, `${name.replace(/(s|x|ch|sh)$/, '$1e').replace(/([^aeiou])y$/, '$1ie')}s`);
}

function spareAssets(record: RunRecord, misses: Misses, type: AssetType): Surplus[] {
  const { plant, state } = record.factory;
  const group = fleetGroup(record, type);
  const { had, needed: byHours } = headcount(record, group, OCCUPIED);
  // Where work waits for a worker, one more may be what catches up afterwards.
  const measured = Math.min(byHours + 1, headcount(record, group, [...OCCUPIED, 'waiting']).needed);
  const taught = taughtValue(record, LEVER_IDS.assets(type));
  const used = plant.activities.some((one) => assetTypeOf(one) === type && state.activities[one.index].settings);
  const needed = used ? (taught ?? measured) : 0;
  const spare = Math.round(had) - needed;
  if (spare < 1) return [];
  const dollars = spare * type.spec.price * type.spec.depreciation;
  const blame = blameOn(record, misses, type);
  const blamed = taught === undefined ? blame >= TO_BLAME : blame * delayCosts(record).total >= dollars;
  const steps = stepsOf(record, [[LEVER_IDS.assets(type), `${assetsOf(type, spare)} fewer`, 'down']]);
  if (blamed || steps.length === 0) return [];
  const text = `You owned ${assetsOf(type, needed + spare)}, and the work needed ${used ? `only ${figure(needed)}` : 'none'}.`;
  return [{ group: type.name, dollars, text, steps }];
}

export function idleAssets(record: RunRecord, misses: Misses): Waste[] {
  const { assetTypes } = record.factory.plant;
  const [machines, equipment] = ['machine', 'equipment'].map((kind) =>
    assetTypes.filter((type) => type.kind === kind).flatMap((type) => spareAssets(record, misses, type)),
  );
  const what = listed([machines.length > 0 ? 'machines' : [], equipment.length > 0 ? 'equipment' : []].flat());
  const moral = ['Each sells for less than it cost.'];
  return addUp(record, 'waste-idle-assets', `spare ${what}`, [...machines, ...equipment], moral);
}

export function emptyRent(record: RunRecord): Waste[] {
  const { plant, state } = record.factory;
  return plant.stations.flatMap((station): Waste[] => {
    const { slots, rented, since } = state.rentals[station.index];
    const peak = record.peakSlots[station.index];
    const spareMs = rented + slots * (state.now - since) - peak * state.now;
    if (station.spec.kind !== 'storage' || spareMs <= 0 || wasStuck(record)) return [];
    const dollars = (spareMs / HOUR) * station.spec.slotCostPerHour;
    return [
      {
        kind: 'waste-empty-rent',
        dollars,
        tradeOff: false,
        title: `${roundMoney(dollars)} went on rent for empty slots`,
        text: `You rented ${counted(Math.round(peak + spareMs / state.now), 'slot')} in ${station.name}, and never used more than ${figure(peak)}.`,
        steps: stepsOf(record, [[LEVER_IDS.slots(station), `fewer slots in ${station.name}`, 'down']]),
        evidence: { view: 'stock', at: fullestAt(record, station.bins) },
      },
    ];
  });
}
