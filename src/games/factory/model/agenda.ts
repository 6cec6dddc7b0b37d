/**
 * Spares the pass from checking every activity. One that cannot start sleeps on the signal of its obstacle, or waits
 * at the pool of what it lacks, and is checked again only when woken. Waking too many is always safe.
 */
import { liveBins, type LiveBin } from './live-bins';
import type { Plant } from './plant';
import { poolOf, type Pool } from './pool';
import { addRank, emptyRankSet, type RankSet } from './rank-set';
import { mayDo } from './roles';
import { newSignal, type Signal } from './signal';
import type { Asset, FactoryState, Worker } from './state';
import { turnOf, type Turn } from './turns';

/** All the workers who have the same role and assignment. */
interface Team {
  pool: Pool<Worker>;
  /** Dollars an hour for that role. */
  wage: number;
}

export interface Agenda {
  /** By activity. */
  turns: Turn[];
  /** The same by rank, which is the place in the priority order. */
  ranked: Turn[];
  /** The activities that need checking. */
  awake: RankSet;
  /** By bin. */
  bins: LiveBin[];
  /** By part: its stock anywhere, or its orders, changed. */
  partChanged: Signal[];
  cashEarned: Signal;
  /** By asset type. */
  assetPools: Pool<Asset>[];
  /** By worker. */
  teamOf: Team[];
  /** By activity: the workers assigned to it, first hired first. */
  crews: Worker[][];
  /** By asset type: those still owned, first bought first. */
  fleets: Asset[][];
}

function formTeams({ level }: Plant, staff: Worker[], awake: RankSet): Team[] {
  const teams = new Map<string, Worker[]>();
  for (const worker of staff) {
    const terms = JSON.stringify([worker.role, worker.activities]);
    const team = teams.get(terms);
    if (team) team.push(worker);
    else teams.set(terms, [worker]);
  }
  const teamOf: Team[] = [];
  for (const members of teams.values()) {
    const team = { pool: poolOf(members, awake), wage: level.workers.wages[members[0].role] };
    for (const { id } of members) teamOf[id] = team;
  }
  return teamOf;
}

/** An agenda with every activity awake. Any decision may change anything, so each one gets a new agenda. */
export function drawUpAgenda(plant: Plant, state: FactoryState): Agenda {
  const awake = emptyRankSet(plant.activities.length);
  for (const rank of state.priority.keys()) addRank(awake, rank);
  const signal = (): Signal => newSignal(awake);
  const partChanged = plant.parts.map(signal);
  const bins = liveBins(plant, state, partChanged, signal);

  const staff = state.workers.filter((worker) => worker.status !== 'gone');
  const crews = plant.activities.map((activity) => staff.filter((worker) => mayDo(worker, activity)));
  const teamOf = formTeams(plant, staff, awake);
  const fleets = plant.assetTypes.map((): Asset[] => []);
  for (const asset of state.assets) if (asset.status !== 'sold') fleets[asset.type].push(asset);
  const assetPools = fleets.map((fleet) => poolOf(fleet, awake));

  const turns = plant.activities.map((activity) => {
    const teams = [...new Set(crews[activity.index].map(({ id }) => teamOf[id].pool))];
    return turnOf(activity, { plant, state, bins, assetPools, teams });
  });
  const ranked = state.priority.map((activity) => turns[activity]);
  return { turns, ranked, awake, bins, partChanged, cashEarned: signal(), assetPools, teamOf, crews, fleets };
}
