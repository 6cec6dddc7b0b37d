/** Adds visits to an account's totals, so that adding one twice counts it once. */

/** One load of the page by one account, or one sign-in. */
export interface Visit {
  /** Eight hexadecimal digits. */
  id: string;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** It began with the password, and not with a reload. */
  signIn: boolean;
  activeSeconds: number;
  /** As much as the cloud is known to have. `null` until it has heard of the visit. */
  sentSeconds: number | null;
}

export interface Totals {
  signIns: number;
  activeSeconds: number;
}

export interface Activity extends Totals {
  /** The last heard of comes last. Each is a line such as `2031-03-04T09:00Z sign-in 1a2b3c4d 2940`, ending in seconds. */
  visits: string[];
}

export const RECENT_VISITS = 50;
const LINE = /^\d{4}-\d\d-\d\dT\d\d:\d\dZ (sign-in|return) [0-9a-f]{8} \d{1,9}$/;

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** From a stored document: whatever is damaged is left out. */
export function readActivity({ signIns, activeSeconds, visits }: Partial<Record<keyof Activity, unknown>>): Activity {
  const lines: unknown[] = Array.isArray(visits) ? visits : [];
  return {
    signIns: isCount(signIns) ? signIns : 0,
    activeSeconds: isCount(activeSeconds) ? activeSeconds : 0,
    visits: lines.filter((line): line is string => typeof line === 'string' && LINE.test(line)),
  };
}

export function withVisit(activity: Activity, visit: Visit): Activity {
  const listed = activity.visits.find((line) => line.split(' ')[2] === visit.id);
  // A visit that has dropped off the list goes by what its PC remembers sending.
  const counted = listed ? Number(listed.split(' ')[3]) : visit.sentSeconds;
  const seconds = Math.max(visit.activeSeconds, counted ?? 0);
  const minute = new Date(visit.startedAt).toISOString().slice(0, 16);
  const line = `${minute}Z ${visit.signIn ? 'sign-in' : 'return'} ${visit.id} ${seconds}`;
  return {
    signIns: activity.signIns + (visit.signIn && counted === null ? 1 : 0),
    activeSeconds: activity.activeSeconds + seconds - (counted ?? 0),
    visits: [...activity.visits.filter((other) => other !== listed), line].slice(-RECENT_VISITS),
  };
}

/** What these visits will add. */
export function unsentOf(visits: Visit[]): Totals {
  return {
    signIns: visits.filter(({ signIn, sentSeconds }) => signIn && sentSeconds === null).length,
    activeSeconds: visits.reduce((sum, visit) => sum + visit.activeSeconds - (visit.sentSeconds ?? 0), 0),
  };
}

export function isSent(visit: Visit): boolean {
  const { signIns, activeSeconds } = unsentOf([visit]);
  return signIns === 0 && activeSeconds <= 0;
}
