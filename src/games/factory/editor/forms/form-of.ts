import { pathOf, valueAt, type Draft, type Thing } from '../draft/draft';
import type { Field } from './fields';
import { activityFields } from './things/activity';
import { equipmentFields, machineFields } from './things/asset';
import { areaFields } from './things/common';
import { lessonFields } from './things/lesson';
import { entranceFields, floorFields, levelFields, workerFields } from './things/level';
import { orderFields } from './things/orders';
import { partFields } from './things/part';
import { planFields } from './things/plan';
import { stationFields } from './things/station';
import { supplierFields } from './things/supplier';

/** Variants have no fields of their own: each is edited through these same forms. */
const FORMS: Record<Thing['list'], (draft: Draft, index: number) => Field[]> = {
  level: levelFields,
  floor: floorFields,
  entrance: entranceFields,
  walls: (_, index) => areaFields(['floor', 'walls', index]),
  workers: workerFields,
  parts: partFields,
  stations: stationFields,
  machines: machineFields,
  equipment: equipmentFields,
  suppliers: supplierFields,
  activities: activityFields,
  orders: orderFields,
  plan: planFields,
  lesson: lessonFields,
  variants: () => [],
};

export function formOf(draft: Draft, thing: Thing): Field[] {
  if (!('index' in thing)) return FORMS[thing.list](draft, 0);
  return valueAt(draft, pathOf(thing)) === undefined ? [] : FORMS[thing.list](draft, thing.index);
}
