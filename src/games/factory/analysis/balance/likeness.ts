/** Whether one level is another in disguise. Names, ids, words, looks and the order of lists count for nothing. */
import type { Level } from '../../model/format/level-schema';
import { variantCount, variantOf } from '../../model/variants';

/** A level that has this share of another's figures is a copy of it. */
const ALIKE = 0.7;
/** Fewer stations than this could stand in the same places by chance. */
const LEAST_STATIONS = 3;

/** Fields that change no answer, or that only say where things stand. */
const IGNORED = new Set(['format', 'floor', 'size', 'door', 'stars', 'defaultPlan', 'lesson', 'variants']);
/** Fields whose keys are ids. */
const BY_ID = new Set(['capacity', 'stock', 'inputs']);

/** Each number with its place, such as `machines.price=400`. Noughts and ones are what most fields default to. */
function figuresIn(data: unknown, place: string, keyedById: boolean): string[] {
  if (typeof data === 'number') return data === 0 || data === 1 ? [] : [`${place}=${data}`];
  if (typeof data !== 'object' || data === null || place === '.stations.at') return [];
  return Object.entries(data).flatMap(([field, value]) => {
    if (keyedById || Array.isArray(data)) return figuresIn(value, place, false);
    return IGNORED.has(field) ? [] : figuresIn(value, `${place}.${field}`, BY_ID.has(field));
  });
}

const figuresOf = (level: Level): Set<string> => new Set(figuresIn(level, '', false));

function sitesOf({ stations }: Level): Set<string> {
  return new Set(stations.map(({ kind, at, size, door }) => String([kind, at, size, door])));
}

function shareIn(known: Set<string>, found: Set<string>): number {
  return [...known].filter((fact) => found.has(fact)).length / known.size;
}

/** It has most of the figures of `known` or of one of its variants, or all of its stations where they stand. */
export function isCopyOf(level: Level, known: Level): boolean {
  const versions = (one: Level): Level[] => [
    one,
    ...Array.from({ length: variantCount(one) }, (_, index) => variantOf(one, index + 1)),
  ];
  const theirs = versions(known).map((one) => ({ figures: figuresOf(one), sites: sitesOf(one) }));
  return versions(level).some((one) => {
    const [figures, sites] = [figuresOf(one), sitesOf(one)];
    return theirs.some(
      (their) =>
        shareIn(their.figures, figures) >= ALIKE ||
        (their.sites.size >= LEAST_STATIONS && shareIn(their.sites, sites) === 1),
    );
  });
}
