/** From a fault's place, such as `stations[2].capacity.rod`, to the fields and indexes that lead there. */
import type { Path } from './problem';

type Branch = Record<string | number, unknown>;

export function isBranch(data: unknown): data is Branch {
  return typeof data === 'object' && data !== null;
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((node, step) => (isBranch(node) && Object.hasOwn(node, step) ? node[step] : undefined), data);
}

/** An id may hold a dot or a bracket, so the longest field that `data` really has is taken first. */
export function pathTo(data: unknown, place: string): Path {
  if (place === '') return [];
  const index = /^\[(\d+)\]/.exec(place);
  const fields = isBranch(data) && !Array.isArray(data) ? Object.keys(data) : [];
  const [known] = fields
    .filter((field) => field !== '' && place.startsWith(field) && /^(\.|\[|$)/.test(place.slice(field.length)))
    .sort((a, b) => b.length - a.length);
  const written = known ?? index?.[0] ?? /^.[^.[]*/s.exec(place)![0];
  const step = known === undefined && index ? Number(index[1]) : written;
  return [step, ...pathTo(valueAt(data, [step]), place.slice(written.length).replace(/^\./, ''))];
}
