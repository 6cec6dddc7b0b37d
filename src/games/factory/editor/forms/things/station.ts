import { valueAt, withValue, type Draft } from '../../draft/draft';
import { NEW_STORAGE, STARTING } from '../../references/figures';
import type { Station } from '../../references/lists';
import { STATION_KINDS } from '../../references/new-things';
import { withoutControl } from '../../references/remove';
import { withRooms } from '../../references/settle';
import { throughout } from '../../references/variants';
import { choice, group, number, type Field } from '../fields';
import { amounts, areaFields, moreFields, nameField, tileFields } from './common';
import { slotsField } from './plan';

/** A store rents slots for any part, where the others have room for each part of its own. */
function withKind(draft: Draft, index: number, kind: Station['kind']): Draft {
  const at = ['stations', index];
  const station = valueAt(draft, at) as Station | undefined;
  if (!station) return draft;
  if ((station.kind === 'storage') === (kind === 'storage')) return withValue(draft, [...at, 'kind'], kind);
  if (station.kind === 'storage') {
    const { slots: _slots, unitsPerSlot: _units, slotCostPerHour: _rent, ...site } = station;
    const stock = Object.entries(site.stock ?? {});
    const capacity = Object.fromEntries(stock.map(([part, units]) => [part, Math.max(units, STARTING.capacity)]));
    const changed = withoutControl(withValue(draft, at, { ...site, kind, capacity }), 'slots', 'stations', station.id);
    return withRooms(changed, changed);
  }
  const { capacity: _capacity, ...site } = station;
  const store = withValue(draft, at, { ...site, kind, ...NEW_STORAGE });
  return withValue(store, ['defaultPlan', 'slots', station.id], STARTING.slotsRented);
}

/** Stock needs room, so a part that is new to the station gets some. */
function withStock(draft: Draft, index: number, stock: Record<string, number> | undefined): Draft {
  const station = draft.stations[index];
  const stocked = withValue(draft, ['stations', index, 'stock'], stock);
  if (station.kind === 'storage') return stocked;
  const lacking = Object.keys(stock ?? {}).filter((part) => !Object.hasOwn(station.capacity, part));
  return lacking.reduce((so, part) => withValue(so, ['stations', index, 'capacity', part], STARTING.capacity), stocked);
}

function holdingFields(draft: Draft, index: number): Field[] {
  const at = ['stations', index];
  const station = draft.stations[index];
  if (station.kind !== 'storage') {
    return [
      amounts(draft, [...at, 'capacity'], 'Room for', STARTING.capacity, {
        help: 'The most of each part that can wait here.',
      }),
    ];
  }
  return [
    number([...at, 'slots'], 'Slots to rent', 'slots'),
    number([...at, 'unitsPerSlot'], 'A slot holds', 'units'),
    number([...at, 'slotCostPerHour'], 'Rent for a slot', '$ an hour'),
    slotsField(station, 'Rented in the default setup'),
  ];
}

export function stationFields(draft: Draft, index: number): Field[] {
  const at = ['stations', index];
  const kinds = Object.entries(STATION_KINDS).map(([value, { name }]) => ({ value, label: name }));
  return [
    nameField(draft, 'stations', index),
    ...holdingFields(draft, index),
    amounts(draft, [...at, 'stock'], 'Stock at the start', 1, {
      write: (before, stock) => withStock(before, index, stock as Record<string, number> | undefined),
    }),
    group('fold', 'Place and size', [...areaFields(at), tileFields([...at, 'door'], 'Door')]),
    moreFields(draft, 'stations', index, [
      choice([...at, 'kind'], 'Kind of station', kinds, {
        write: (before, kind) => throughout(before, (each) => withKind(each, index, kind as Station['kind'])),
      }),
    ]),
  ];
}
