/** New parts, stations, machines and equipment, each with sensible figures and its place in the default setup. */
import type { Tile } from '../../model/format/level-schema';
import { MACHINE_LOOKS, PART_COLOURS } from '../../model/format/looks';
import { withValue, type Draft } from '../draft/draft';
import { NEW_EQUIPMENT, NEW_MACHINE, NEW_PART, NEW_STORAGE, STARTING } from './figures';
import { placed } from './free-place';
import { idOf, withEntry, type Made, type Station } from './lists';
import { freshName } from './names';
import { afforded } from './settle';

export interface Site {
  at?: Tile;
  size?: Tile;
  door?: Tile;
}

/** `across` is where it goes on an empty floor, as a share of the width, so that work flows from one side to the other. */
export const STATION_KINDS: Record<Station['kind'], { name: string; size: Tile; across: number }> = {
  receiving: { name: 'Receiving dock', size: [3, 3], across: 0 },
  process: { name: 'Workshop', size: [5, 4], across: 0.35 },
  storage: { name: 'Store', size: [4, 3], across: 0.5 },
  dispatch: { name: 'Dispatch bay', size: [3, 3], across: 1 },
};

export const WALL_SIZE: Tile = [4, 1];

export function newPart(draft: Draft, name: 'part' | 'material' | 'product' = 'part'): Made {
  const colour = PART_COLOURS[draft.parts.length % PART_COLOURS.length];
  const shape = name === 'material' ? 'bar' : 'box';
  return withEntry(draft, 'parts', { ...freshName(draft, 'parts', name), ...NEW_PART, shape, colour });
}

export function newStation(empty: Draft, kind: Station['kind'], site: Site = {}): Made {
  const usual = STATION_KINDS[kind];
  const size = site.size ?? usual.size;
  const near: Tile = site.at ?? [Math.round(usual.across * empty.floor.width), 0];
  const { draft, at, door } =
    site.at && site.door ? { draft: empty, at: site.at, door: site.door } : placed(empty, size, near);
  const holds = kind === 'storage' ? NEW_STORAGE : { capacity: {} };
  const made = withEntry(draft, 'stations', {
    ...freshName(draft, 'stations', usual.name),
    kind,
    at,
    size,
    door,
    ...holds,
  });
  if (kind !== 'storage') return made;
  return { ...made, draft: withValue(made.draft, ['defaultPlan', 'slots', idOf(made)], STARTING.slotsRented) };
}

/** The last station of a kind, which is made if there is none. */
export function someStation(draft: Draft, kind: Station['kind']): Made {
  const index = draft.stations.map((station) => station.kind).lastIndexOf(kind);
  return index < 0 ? newStation(draft, kind) : { draft, thing: { list: 'stations', index } };
}

export function newWall(empty: Draft, site: Site = {}): Made {
  const size = site.size ?? WALL_SIZE;
  const middle: Tile = [Math.floor(empty.floor.width / 2), Math.floor(empty.floor.height / 2)];
  const { draft, at } = site.at ? { draft: empty, at: site.at } : placed(empty, size, middle);
  return withEntry(draft, 'walls', { at, size });
}

function bought(made: Made): Made {
  return { ...made, draft: afforded(withValue(made.draft, ['defaultPlan', made.thing.list, idOf(made)], 1)) };
}

export function newMachine(draft: Draft, station: string): Made {
  const look = MACHINE_LOOKS[(draft.machines?.length ?? 0) % MACHINE_LOOKS.length];
  return bought(
    withEntry(draft, 'machines', { ...freshName(draft, 'machines', 'Machine'), station, look, ...NEW_MACHINE }),
  );
}

export function newEquipment(draft: Draft): Made {
  return bought(withEntry(draft, 'equipment', { ...freshName(draft, 'equipment', 'Trolley'), ...NEW_EQUIPMENT }));
}
