/** A binary heap kept in a plain array, so that it is saved as it stands. The earliest entry is at index 0. */

export interface Timed {
  at: number;
  /** Of two entries at one time, the lower key comes first. */
  key: number;
}

function precedes(a: Timed, b: Timed): boolean {
  return a.at < b.at || (a.at === b.at && a.key < b.key);
}

export function earliestAt(timeline: Timed[]): number {
  return timeline.length > 0 ? timeline[0].at : Infinity;
}

export function insert<T extends Timed>(timeline: T[], entry: T): void {
  let slot = timeline.length;
  while (slot > 0) {
    const parent = (slot - 1) >> 1;
    if (!precedes(entry, timeline[parent])) break;
    timeline[slot] = timeline[parent];
    slot = parent;
  }
  timeline[slot] = entry;
}

/** The timeline must not be empty. */
export function takeEarliest<T extends Timed>(timeline: T[]): T {
  const earliest = timeline[0];
  const last = timeline.pop();
  if (last === undefined || timeline.length === 0) return earliest;
  let slot = 0;
  for (let child = 1; child < timeline.length; child = 2 * slot + 1) {
    if (child + 1 < timeline.length && precedes(timeline[child + 1], timeline[child])) child++;
    if (!precedes(timeline[child], last)) break;
    timeline[slot] = timeline[child];
    slot = child;
  }
  timeline[slot] = last;
  return earliest;
}
