/** A sound level that looks like a draft, so that the game's own scene can draw whatever the author has typed. */
import { clamp } from '../../../../kit/iso';
import { levelSchema, type Level } from '../../model/format/level-schema';
import { LIMITS } from '../../model/format/limits';
import { own } from '../../model/format/own';
import type { Draft } from '../draft/draft';
import { emptyFloor } from '../draft/empty-floor';
import { layoutOf, stationIndex } from './layout';

/** More would be too small to make out. */
const MOST = { machines: 24, parts: 24, slots: 360, units: 500 };

const count = (value: number | undefined, most: number): number => clamp(Math.round(value ?? 0) || 0, 0, most);

/** Its ids are places in the draft's lists. It has no activities, and each pile is half full to show what goes there. */
export function standIn(draft: Draft): Level {
  const { size, entrance, walls, stations: blocks } = layoutOf(draft);
  const partIds = new Map(draft.parts.map(({ id }, index) => [id, String(index)]));
  const byPart = (units: [id: string, units: number][], share: number): Record<string, number> =>
    Object.fromEntries(
      units
        .filter(([id]) => partIds.has(id))
        .slice(0, MOST.parts)
        .map(([id, number]) => [partIds.get(id)!, Math.ceil(count(number, MOST.units) * share)]),
    );

  const slots: Record<string, number> = {};
  const stations = draft.stations.slice(0, LIMITS.stations).map((station, index): Draft['stations'][number] => {
    const site = { id: String(index), ...blocks[index] };
    if (station.kind !== 'storage') {
      const capacity = Object.entries(station.capacity);
      return { ...site, kind: station.kind, capacity: byPart(capacity, 1), stock: byPart(capacity, 0.5) };
    }
    const held = new Set(
      draft.activities.flatMap((one) => (one.kind === 'transport' && one.to === station.id ? [one.part] : [])),
    );
    slots[site.id] = count(station.slots, MOST.slots);
    const each = [...held].map((part): [string, number] => [part, slots[site.id] / held.size]);
    return { ...site, kind: 'storage', slots: slots[site.id], slotCostPerHour: 0, stock: byPart(each, 0.5) };
  });

  const owned: Record<string, number> = {};
  const machines = (draft.machines ?? []).flatMap(({ id, station, limit, look }, index) => {
    const home = stations[stationIndex(draft, station)] as (typeof stations)[number] | undefined;
    if (!home) return [];
    const room = Math.max(1, count(limit, MOST.machines));
    owned[index] = Math.max(1, count(own(draft.defaultPlan.machines ?? {}, id), room));
    return [{ id: String(index), station: home.id, look, limit: room, price: 0, costPerHour: 0 }];
  });

  return levelSchema.parse({
    ...emptyFloor(),
    floor: {
      width: size[0],
      height: size[1],
      entrance: [Math.min(entrance[0], size[0] - 1), Math.min(entrance[1], size[1] - 1)],
      walls,
    },
    // A machine's art is made for some part, even while it is idle.
    parts: [...draft.parts.map(({ shape, colour }, index) => ({ id: String(index), shape, colour })), { id: 'spare' }],
    stations,
    machines,
    defaultPlan: { workers: [{ role: 'handler' }], machines: owned, slots, activities: {} },
  } satisfies Draft);
}
