import { suggestion } from './nearest-name';

/** Something wrong in a file: where it is, then what it is and what would mend it. */
export interface Fault {
  /** Such as `stations[2].door` or `line 4, column 7`; empty for the file as a whole. */
  place: string;
  message: string;
}

export type Reading<T> = { ok: true; value: T; warnings: Fault[] } | { ok: false; faults: Fault[] };

/** Past this many, more faults would only bury the first ones, and finding names for them takes time. */
export const MOST_FAULTS = 25;

export function describeFault({ place, message }: Fault): string {
  return place === '' ? message : `${place}: ${message}`;
}

export function within(prefix: string, faults: Fault[]): Fault[] {
  return faults.map(({ place, message }) => ({ place: [prefix, place].filter(Boolean).join('.'), message }));
}

export function inVariant(number: number, faults: Fault[]): Fault[] {
  return faults.map(({ place, message }) => ({ place: `variant ${number}${place && `, ${place}`}`, message }));
}

/** Text from a file, quoted and cut short for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function firstFaults(faults: Iterable<Fault>): Fault[] {
  const first: Fault[] = [];
  for (const fault of faults) if (first.push(fault) === MOST_FAULTS) break;
  return first;
}

/** The fault of naming a `what` (a part, a station) that is not among `known`. */
export function unknownId(place: string, what: string, id: string, known: Iterable<string>): Fault {
  return { place, message: `there is no ${what} with the id ${quoted(id)}. ${suggestion(id, [...known])}` };
}
