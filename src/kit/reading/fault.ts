/** Something wrong in a file: where it is, then what it is and what would mend it. */
export interface Fault {
  /** Such as `stations[2].door` or `line 4, column 7`; empty for the file as a whole. */
  place: string;
  message: string;
  /** For an author who sees no file: sentences with names in place of ids, which follow the name of the thing at fault. */
  plain?: string;
}

export type Reading<T> = { ok: true; value: T; warnings: Fault[] } | { ok: false; faults: Fault[] };

/** Past this many, more faults would only bury the first ones, and finding names for them takes time. */
export const MOST_FAULTS = 25;

export function describeFault({ place, message }: Fault): string {
  return place === '' ? message : `${place}: ${message}`;
}

export function within(prefix: string, faults: Fault[]): Fault[] {
  return faults.map((fault) => ({ ...fault, place: [prefix, fault.place].filter(Boolean).join('.') }));
}

/** Text from a file, quoted and cut short for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function firstFaults<T extends Fault>(faults: Iterable<T>, most: number = MOST_FAULTS): T[] {
  const first: T[] = [];
  for (const fault of faults) if (first.push(fault) === most) break;
  return first;
}
