/** Machines, and the equipment that carries parts. */
import type { Solid } from '../../../../../kit/art/solids';
import { capitalised } from '../../../../../kit/format';
import { EQUIPMENT_LOOKS, MACHINE_LOOKS, type MachineLook } from '../../../model/format/looks';
import { machineFrames } from '../../../scene/art/machines/machines';
import { withValue, type Draft } from '../../draft/draft';
import { NEW_FAILURES, NEW_MAINTENANCE } from '../../references/figures';
import { listAt, type Entry } from '../../references/lists';
import { withoutControl } from '../../references/remove';
import { fitted, withRooms } from '../../references/settle';
import { throughout } from '../../references/variants';
import { choice, group, number, random, type Field } from '../fields';
import { andThen, moreFields, nameField, optionsOf } from './common';
import { intervalField, ownedField } from './plan';

type AssetList = 'machines' | 'equipment';

export function machineSolids(look: MachineLook = 'press'): Solid[] {
  return machineFrames(look, { shape: 'box', colour: 'wood' }, 1)('idle')[0].solids;
}

function costFields(draft: Draft, list: AssetList, index: number): Field[] {
  return [
    number([list, index, 'price'], 'Price', '$ each'),
    number([list, index, 'costPerHour'], 'Cost while it works', '$ an hour'),
    number([list, index, 'limit'], 'Most that can be owned', ''),
    ownedField(list, listAt<Entry<AssetList>>(draft, [list])[index], 'Owned in the default setup'),
  ];
}

function wearFields(draft: Draft, list: AssetList, index: number): Field[] {
  const at = [list, index];
  const asset = listAt<Entry<AssetList>>(draft, [list])[index];
  const serviced = (each: Draft, service: unknown): Draft => {
    const after = withValue(each, [...at, 'maintenance'], service);
    return service === undefined ? withoutControl(after, 'maintenance', list, asset.id) : after;
  };
  const failures = [
    random([...at, 'failures', 'uptime'], 'Work between breakdowns', 'min'),
    random([...at, 'failures', 'repair'], 'Time to repair', 'min'),
  ];
  const service = [
    number([...at, 'maintenance', 'cost'], 'Cost of a service', '$'),
    random([...at, 'maintenance', 'time'], 'Time for a service', 'min'),
    intervalField(asset, 'Default setup services it every'),
  ];
  return [
    {
      kind: 'switch',
      path: [...at, 'failures'],
      label: 'It breaks down',
      start: NEW_FAILURES,
      fields: asset.failures ? failures : [],
      write: (before, value) => throughout(before, (each) => withValue(each, [...at, 'failures'], value)),
    },
    {
      kind: 'switch',
      path: [...at, 'maintenance'],
      label: 'It can be serviced',
      start: NEW_MAINTENANCE,
      fields: asset.maintenance ? service : [],
      write: (before, value) => throughout(before, (each) => serviced(each, value)),
    },
  ];
}

function resaleFields(list: AssetList, index: number): Field[] {
  return [
    number([list, index, 'depreciation'], 'Value lost on buying', '%'),
    number([list, index, 'depreciationPerHour'], 'Value lost by working', '% an hour'),
  ];
}

export function machineFields(draft: Draft, index: number): Field[] {
  const at = ['machines', index];
  const looks = MACHINE_LOOKS.map((look) => ({
    value: look,
    label: capitalised(look),
    picture: () => machineSolids(look),
  }));
  return [
    nameField(draft, 'machines', index),
    choice([...at, 'station'], 'Stands in', optionsOf(draft, 'stations'), {
      write: andThen([...at, 'station'], withRooms),
    }),
    ...costFields(draft, 'machines', index),
    choice([...at, 'look'], 'Look', looks, { implied: 'press' }),
    group('section', 'Breakdowns', wearFields(draft, 'machines', index)),
    moreFields(draft, 'machines', index, resaleFields('machines', index)),
  ];
}

/** No load in the default setup may be more than its equipment carries. */
function loadsFitted(_: Draft, after: Draft): Draft {
  return after.activities.reduce((so, { kind }, index) => (kind === 'transport' ? fitted(so, index) : so), after);
}

export function equipmentFields(draft: Draft, index: number): Field[] {
  const at = ['equipment', index];
  const looks = EQUIPMENT_LOOKS.map((look) => ({ value: look, label: capitalised(look) }));
  return [
    nameField(draft, 'equipment', index),
    choice([...at, 'look'], 'Look', looks, { implied: 'trolley' }),
    number([...at, 'load'], 'Carries at most', 'units', { write: andThen([...at, 'load'], loadsFitted) }),
    number([...at, 'speed'], 'Speed', 'tiles a min'),
    ...costFields(draft, 'equipment', index),
    group('section', 'Breakdowns', wearFields(draft, 'equipment', index)),
    moreFields(draft, 'equipment', index, [
      random([...at, 'pace'], 'Time taken for each trip', 'times', {
        help: '1 is as planned, and 2 is twice as long.',
      }),
      ...resaleFields('equipment', index),
    ]),
  ];
}
