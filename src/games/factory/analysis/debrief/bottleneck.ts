/** Names what set the pace of the run, if anything did. */
import { figure, listed, percent } from '../../../../kit/format';
import type { Activity, AssetType } from '../../model/plant';
import { mayDo } from '../../model/roles';
import { HOUR } from '../../model/time';
import { assetTypeOf } from '../flows';
import { blameFor, constraintOf, mergeWaits, type Misses } from './blame';
import { keyOf, type Cause } from './causes';
import type { Finding } from './finding';
import type { RunRecord } from './record';
import { remediesFor, setupShare } from './remedies';
import { OCCUPIED, fleetGroup, resourceGroups, shareOf, staffGroup, timeSpent, type TimeSpent } from './shares';

/** Shares of time. One resource must be behind this much of the wait, and this busy; busier if no order suffered. */
const CHIEF_SHARE = 0.4;
const BUSY = 0.7;
export const FLAT_OUT = 0.85;
/** Of the run. Less waiting than this is an incident, and not a constraint. */
const LASTING = 0.1;
/** Two types whose busy shares are this close cannot be told apart by one run. */
const LEVEL_WITH = 0.05;

function fleetTime(record: RunRecord, type: AssetType): TimeSpent {
  return timeSpent(record, fleetGroup(record, type));
}

function crewTime(record: RunRecord, activity: Activity): TimeSpent {
  return timeSpent(
    record,
    staffGroup(record, '', (worker) => mayDo(worker, activity)),
  );
}

/** The middle of the longest time for which a cause held orders up. */
export function momentOf({ spells, factory }: RunRecord, cause: Cause): number {
  const { from, to } = spells.get(keyOf(cause))?.longest ?? { from: 0, to: factory.state.now };
  return Math.floor((from + to) / 2);
}

/** With no customers to keep waiting, the bottleneck is whatever is busiest. */
function busiest(record: RunRecord): Cause | undefined {
  const { plant, state } = record.factory;
  const loads = plant.activities.flatMap((activity): [Cause, number][] => {
    const type = assetTypeOf(activity);
    if (!type) return [];
    const shortHanded = record.unstaffed[activity.index] >= LASTING * state.now;
    return [
      [{ kind: 'asset', activity }, shareOf(fleetTime(record, type), ...OCCUPIED)],
      [{ kind: 'workers', activity }, shortHanded ? shareOf(crewTime(record, activity), ...OCCUPIED) : 0],
    ];
  });
  return loads.sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** The `caveat` is given when something else was about as busy. */
type Claim = Pick<Finding, 'kind' | 'title' | 'text'> & { group?: string; caveat?: string };

function assetClaim(record: RunRecord, type: AssetType, least: number): Claim | undefined {
  const spent = fleetTime(record, type);
  const busy = shareOf(spent, ...OCCUPIED);
  if (busy < least) return undefined;
  const losses: [string, number][] = [
    ['on setups', setupShare(record, type) * shareOf(spent, 'working')],
    ['broken', shareOf(spent, 'broken')],
    ['being serviced', shareOf(spent, 'service')],
  ];
  const [loss, lost] = losses.sort((a, b) => b[1] - a[1])[0];
  const including = lost >= 0.1 ? `, including ${percent(lost)} ${loss}` : '';
  const title = `The ${type.name.toLowerCase()} was the bottleneck`;
  const text = `It was tied up ${percent(busy)} of the time${including}.`;
  const rivals = record.factory.plant.assetTypes
    .filter((other) => other !== type && shareOf(fleetTime(record, other), ...OCCUPIED) >= busy - LEVEL_WITH)
    .map(({ name }) => name.toLowerCase());
  const caveat =
    rivals.length > 0 ? ` The ${listed(rivals)} had as little to spare, so relieving it alone would gain little.` : '';
  return { kind: `bottleneck-${type.kind}`, title, text, caveat, group: type.name };
}

function crewClaim(record: RunRecord, activity: Activity, least: number): Claim | undefined {
  const spent = crewTime(record, activity);
  const busy = shareOf(spent, ...OCCUPIED);
  if (busy < least) return undefined;
  const crew = staffGroup(record, '', (worker) => mayDo(worker, activity)).channels;
  return {
    kind: 'bottleneck-workers',
    title: `The workers who ${activity.kind === 'transport' ? 'move goods' : 'run the machines'} were the bottleneck`,
    text: `They were busy ${percent(busy)} of the time, including ${percent(shareOf(spent, 'walking'))} walking.`,
    group: resourceGroups(record).find(({ channels }) => channels.includes(crew[0]))?.name,
  };
}

function supplyClaim(record: RunRecord, purchase: Activity): Claim | undefined {
  if (purchase.kind !== 'purchase') return undefined;
  const { plant, state } = record.factory;
  const waits = record.orders.byPart.map((byCause) => blameFor(plant, byCause, constraintOf));
  const ms = Math.max(...waits.map((blames) => blames.find(({ cause }) => constraintOf(cause) === purchase)?.ms ?? 0));
  if (ms < LASTING * state.now) return undefined;
  return {
    kind: 'bottleneck-supply',
    title: `The supply of ${purchase.dock.part.plural} was the bottleneck`,
    text: `Orders were held up for want of them for ${figure(Math.round((10 * ms) / HOUR) / 10)} hours, ${percent(ms / state.now)} of the run.`,
  };
}

function claimFor(record: RunRecord, { kind, activity }: Cause, missed: boolean): Claim | undefined {
  const type = assetTypeOf(activity);
  const least = missed ? BUSY : FLAT_OUT;
  if (kind === 'workers') return crewClaim(record, activity, least);
  if (kind === 'lead-time' || kind === 'late-supplier') return missed ? supplyClaim(record, activity) : undefined;
  return type && constraintOf({ kind, activity }) === type ? assetClaim(record, type, least) : undefined;
}

export function bottleneckFinding(record: RunRecord, misses: Misses): Finding | undefined {
  const { plant, state } = record.factory;
  const missed = misses.lost + misses.late > 0;
  const chief = blameFor(plant, missed ? misses.waits : mergeWaits(record.orders.byPart), constraintOf).at(0);
  const constrained = chief && chief.share >= CHIEF_SHARE && (missed || chief.ms >= state.now / 2);
  const cause = plant.orderCount === 0 ? busiest(record) : constrained ? chief.cause : undefined;
  const claim = cause && claimFor(record, cause, missed);
  if (!cause || !claim) return undefined;
  const { kind, title, text, group, caveat = '' } = claim;
  if (caveat && chief && !missed) return undefined;
  let effect = 'Nothing else was busier, so it set the pace.';
  if (chief && missed)
    effect = `Orders that missed their due time spent ${percent(chief.share)} of their wait on ${kind === 'bottleneck-workers' ? 'them' : 'it'}.`;
  else if (chief) effect = 'That set the pace, but every order was on time, so more capacity may not pay.';
  const remedies = missed || !chief ? remediesFor(record, cause) : [];
  const view = kind === 'bottleneck-supply' ? 'stock' : 'timelines';
  return {
    kind,
    title,
    text: `${text} ${effect}${caveat}`,
    remedies,
    evidence: { view, group, at: momentOf(record, cause) },
  };
}
