/** Makes a variant's changes. A place is written as in a fault, or with an id for an index: `activities.coat.time`. */
import { quoted, type Fault, type Reading } from '../../../../kit/reading/fault';
import { suggestion } from '../../../../kit/reading/nearest-name';
import type { Level } from './level-schema';
import { own } from './own';
import type { Variant } from './variant-schema';

type Step = string | number;

/** What makes a variant a version of this level, and not another. */
const FIXED = new Set<Step>(['format', 'id', 'variants']);
const PLACE = /^[^.[\]]+(\.[^.[\]]+|\[\d+\])*$/;
const LONGEST_PLACE = 200;

function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}

/** An entry's index, or why the list has no such entry. */
function indexIn(list: unknown[], step: Step): number | string {
  if (typeof step === 'number') {
    return step < list.length ? step : `there is no entry [${step}] in a list of ${list.length}. Count from 0.`;
  }
  const ids = list.map((entry) => (isObject(entry) && typeof entry.id === 'string' ? entry.id : undefined));
  if (ids.includes(step)) return ids.indexOf(step);
  const known = ids.filter((id) => id !== undefined);
  const remedy = known.length > 0 ? suggestion(step, known) : 'Name an entry by its index, such as [0].';
  return `nothing in that list has the id ${quoted(step)}. ${remedy}`;
}

/** The fields and indexes that lead to a place, or why none do. The last field may be new. */
function pathTo(level: Level, place: string): Step[] | string {
  if (place.length > LONGEST_PLACE || !PLACE.test(place)) {
    return 'is not a place in a level. Write one such as "cash", "orders[0].quantity" or "activities.cut.time".';
  }
  const steps = [...place.matchAll(/\[(\d+)\]|[^.[]+/g)].map(([name, index]) => (index ? Number(index) : name));
  if (FIXED.has(steps[0])) return 'is the same in every variant. Remove this change.';
  const path: Step[] = [];
  let data: unknown = level;
  for (const step of steps) {
    if (Array.isArray(data)) {
      const index = indexIn(data, step);
      if (typeof index === 'string') return index;
      path.push(index);
      data = data[index];
    } else if (isObject(data) && typeof step === 'string' && step !== '__proto__') {
      if (path.push(step) < steps.length && own(data, step) === undefined) {
        return `the level has no ${quoted(step)} there. ${suggestion(step, Object.keys(data))}`;
      }
      data = own(data, step);
    } else return `${quoted(String(step))} is not a part of what comes before it. Give that a whole new value.`;
  }
  return path;
}

/** Copies only what lies on the path. `null` takes a field out. */
function withValue(data: unknown, path: Step[], value: unknown): unknown {
  if (path.length === 0) return value;
  const [step, ...rest] = path;
  if (Array.isArray(data)) {
    return data.map((entry: unknown, index) => (index === step ? withValue(entry, rest, value) : entry));
  }
  const fields = isObject(data) ? { ...data } : {};
  if (rest.length === 0 && value === null) delete fields[step];
  else fields[step] = withValue(own(fields, String(step)), rest, value);
  return fields;
}

function overlap(one: Step[], other: Step[]): boolean {
  return one.every((step, depth) => depth >= other.length || step === other[depth]);
}

/** The level's data with the changes made and no `variants`. Whether that is a sound level is for the caller to find. */
export function patched(level: Level, variant: Variant): Reading<unknown> {
  const faults: Fault[] = [];
  const made: { place: string; path: Step[] }[] = [];
  let data = withValue(level, ['variants'], null);
  for (const [written, value] of Object.entries(variant)) {
    const place = written.slice(0, LONGEST_PLACE);
    const path = pathTo(level, written);
    const earlier = typeof path === 'string' ? undefined : made.find((change) => overlap(change.path, path));
    if (typeof path === 'string') faults.push({ place, message: path });
    else if (earlier) faults.push({ place, message: `is also changed by ${quoted(earlier.place)}. Keep one of them.` });
    else {
      made.push({ place, path });
      data = withValue(data, path, value);
    }
  }
  return faults.length > 0 ? { ok: false, faults } : { ok: true, value: data, warnings: [] };
}
