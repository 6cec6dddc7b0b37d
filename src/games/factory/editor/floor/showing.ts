/** Everything that is marked on the floor, over the game's own picture of it. */
import { counted } from '../../../../kit/format';
import type { Problem } from '../draft/board';
import { sameThing, thingAt, type Draft, type Thing } from '../draft/draft';
import { nameOf } from '../references/names';
import { asPiece, stationIndex, type Layout, type Link, type Piece } from './layout';
import type { Proposal } from './proposal';
import { lengthOf, type Way } from './ways';

export interface Showing {
  draft: Draft;
  layout: Layout;
  ways: Way[];
  selected: Spot | undefined;
  badges: Badge[];
  /** During a drag, with the ways as they would then be. */
  drag?: { proposal: Proposal; ways: Way[] };
}

/** Where a thing is seen: a machine or an operation at its station, and a transport along its link. */
export type Spot = Piece | { list: 'activities'; index: number };

export interface Badge {
  spot: Spot;
  faults: number;
  warnings: number;
  atDoor: boolean;
}

export function spotOf(draft: Draft, thing: Thing | undefined): Spot | undefined {
  const station = (id: string | undefined): Spot | undefined => {
    const index = stationIndex(draft, id);
    return index < 0 ? undefined : { list: 'stations', index };
  };
  if (thing?.list === 'machines') return station(draft.machines?.at(thing.index)?.station);
  const activity = thing?.list === 'activities' ? draft.activities.at(thing.index) : undefined;
  if (!activity) return asPiece(thing);
  if (activity.kind === 'transport') return thing as Spot;
  if (activity.kind === 'operation') return station(draft.machines?.find(({ id }) => id === activity.machine)?.station);
  return station(activity.kind === 'purchase' ? activity.to : activity.from);
}

/** A next step on a young floor is no fault of anything that stands there. */
export function badgesOf(draft: Draft, problems: Problem[]): Badge[] {
  const badges: Badge[] = [];
  for (const { path, severity, todo } of problems) {
    const spot = todo ? undefined : spotOf(draft, thingAt(path));
    if (!spot) continue;
    const badge = badges.find((other) => sameThing(other.spot, spot)) ?? {
      spot,
      faults: 0,
      warnings: 0,
      atDoor: false,
    };
    if (!badges.includes(badge)) badges.push(badge);
    badge[severity === 'fault' ? 'faults' : 'warnings']++;
    badge.atDoor ||= path[2] === 'door';
  }
  return badges;
}

/** The spot is one of the link's transports, or a station at either end. */
export function onLink({ from, to, transports }: Link, spot: Spot | undefined): boolean {
  if (spot?.list === 'stations') return spot.index === from || spot.index === to;
  return spot?.list === 'activities' && transports.includes(spot.index);
}

export function distanceWords(way: Way): string {
  const length = lengthOf(way);
  return length === undefined ? 'No way through' : counted(length, 'tile');
}

/** Such as "7 tiles from Receiving. 6 tiles to Dispatch." */
export function walksOf(draft: Draft, ways: Way[], spot: Spot): string {
  const name = (index: number): string => nameOf(draft, { list: 'stations', index });
  const walk = (way: Way): string => {
    const { from, to } = way.link;
    const ends = [
      !sameThing(spot, { list: 'stations', index: from }) && `from ${name(from)}`,
      !sameThing(spot, { list: 'stations', index: to }) && `to ${name(to)}`,
    ];
    return `${[distanceWords(way), ...ends].filter(Boolean).join(' ')}.`;
  };
  return ways
    .filter(({ link }) => onLink(link, spot))
    .map(walk)
    .join(' ');
}
