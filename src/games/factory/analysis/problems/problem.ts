import type { Fault } from '../../../../kit/reading/fault';

export type Path = readonly (string | number)[];

export interface Problem {
  /** The field or the thing at fault. */
  path: Path;
  /** The same as the command prints it, such as `stations[2].door`. */
  place: string;
  /** Whole sentences, which name the thing. */
  message: string;
  /** A level with a fault does not open. */
  severity: 'fault' | 'warning';
  /** Nothing is wrong: it is just not built yet. */
  todo?: boolean;
}

/** A problem before its place is looked up. */
export interface Finding extends Fault {
  todo?: boolean;
  /** The message names the thing already. */
  whole?: boolean;
  /** Where the editor shows it, if that is not its place. */
  shownAt?: string;
}

export function finding(place: string, message: string): Finding {
  return { place, message, whole: true };
}

export function nextStep(place: string, message: string): Finding {
  return { ...finding(place, message), todo: true };
}
