/** Names what set the pace of the run, if anything did. */
import { listed, percent } from '../../../../kit/format';
import type { Activity, AssetType } from '../../model/plant';
import { assetTypeOf } from '../flows';
import { allWaits, blameFor, constraintOf, type Misses } from './blame';
import { keyOf, type Cause } from './causes';
import { hours } from './delay-costs';
import type { Draft } from './finding';
import { BUSY, FLAT_OUT, crewLoad, crewOf, fleetLoad, lasted } from './loads';
import type { RunRecord } from './record';
import { remediesFor } from './remedies';
import { setupShare } from './setups';
import { fleetGroup, resourceGroups, shareOf, timeSpent } from './shares';

/** One resource must be behind this much of the wait. */
const CHIEF_SHARE = 0.4;
/** Two types whose busy shares are this close cannot be told apart by one run. */
const LEVEL_WITH = 0.05;

/** The middle of the longest time for which a cause held orders up. */
export function momentOf({ spells, factory }: RunRecord, cause: Cause): number {
  const { from, to } = spells.get(keyOf(cause))?.longest ?? { from: 0, to: factory.state.now };
  return Math.floor((from + to) / 2);
}

/** With no customers to keep waiting, the bottleneck is whatever is busiest. */
function busiest(record: RunRecord): Cause | undefined {
  const loads = record.factory.plant.activities.flatMap((activity): [Cause, number][] => {
    const type = assetTypeOf(activity);
    if (!type) return [];
    const shortHanded = lasted(record, record.unstaffed[activity.index]);
    return [
      [{ kind: 'asset', activity }, fleetLoad(record, type)],
      [{ kind: 'workers', activity }, shortHanded ? crewLoad(record, activity) : 0],
    ];
  });
  return loads.sort((a, b) => b[1] - a[1]).at(0)?.[0];
}

/** The `caveat` is given when something else was about as busy. */
type Claim = Pick<Draft, 'kind' | 'title' | 'text'> & { group?: string; caveat?: string };

function assetClaim(record: RunRecord, type: AssetType, least: number): Claim | undefined {
  const spent = timeSpent(record, fleetGroup(record, type));
  const busy = fleetLoad(record, type);
  if (busy < least) return undefined;
  const losses: [string, number][] = [
    ['broken', shareOf(spent, 'broken')],
    ['being serviced', shareOf(spent, 'service')],
  ];
  const [loss, lost] = losses.sort((a, b) => b[1] - a[1])[0];
  const including = lost >= 0.1 ? `, including ${percent(lost)} ${loss}` : '';
  const title = `The ${type.name.toLowerCase()} was the bottleneck`;
  const setups = setupShare(record, type);
  const setting =
    setups >= 0.15 ? ` Setups count as working, and took an estimated ${percent(setups)} of its working time.` : '';
  const text = `It was tied up ${percent(busy)} of the time${including}.${setting}`;
  const rivals = record.factory.plant.assetTypes
    .filter((other) => other !== type && fleetLoad(record, other) >= busy - LEVEL_WITH)
    .map(({ name }) => name.toLowerCase());
  const caveat =
    rivals.length > 0 ? ` The ${listed(rivals)} had as little to spare, so relieving it alone would gain little.` : '';
  return { kind: `bottleneck-${type.kind}`, title, text, caveat, group: type.name };
}

function crewClaim(record: RunRecord, activity: Activity, least: number): Claim | undefined {
  const crew = crewOf(record, activity);
  const busy = crewLoad(record, activity);
  if (busy < least) return undefined;
  return {
    kind: 'bottleneck-workers',
    title: `The workers who ${activity.kind === 'transport' ? 'move goods' : 'run the machines'} were the bottleneck`,
    text: `They were busy ${percent(busy)} of the time, including ${percent(shareOf(timeSpent(record, crew), 'walking'))} walking.`,
    group: resourceGroups(record).find(({ channels }) => channels.includes(crew.channels[0]))?.name,
  };
}

function supplyClaim(record: RunRecord, purchase: Activity): Claim | undefined {
  if (purchase.kind !== 'purchase') return undefined;
  const { plant, state } = record.factory;
  const waits = record.orders.byPart.map((byCause) => blameFor(plant, byCause, constraintOf));
  const ms = Math.max(...waits.map((blames) => blames.find(({ cause }) => constraintOf(cause) === purchase)?.ms ?? 0));
  if (!lasted(record, ms)) return undefined;
  return {
    kind: 'bottleneck-supply',
    title: `The supply of ${purchase.dock.part.plural} was the bottleneck`,
    text: `Orders were held up for want of them for ${hours(ms)}, ${percent(ms / state.now)} of the run.`,
  };
}

function claimFor(record: RunRecord, { kind, activity }: Cause, missed: boolean): Claim | undefined {
  const type = assetTypeOf(activity);
  const least = missed ? BUSY : FLAT_OUT;
  if (kind === 'workers') return crewClaim(record, activity, least);
  if (kind === 'lead-time' || kind === 'late-supplier') return missed ? supplyClaim(record, activity) : undefined;
  return type && constraintOf({ kind, activity }) === type ? assetClaim(record, type, least) : undefined;
}

export function bottleneckFinding(record: RunRecord, misses: Misses): Draft | undefined {
  const { plant, state } = record.factory;
  const missed = misses.count > 0;
  const chief = blameFor(plant, missed ? misses.waits : allWaits(record), constraintOf).at(0);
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
  const steps = missed || !chief ? remediesFor(record, misses, cause) : [];
  const view = kind === 'bottleneck-supply' ? 'stock' : 'timelines';
  return {
    kind,
    title,
    text: `${text} ${effect}${caveat}`,
    steps,
    evidence: { view, group, at: momentOf(record, cause) },
  };
}
