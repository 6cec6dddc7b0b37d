/**
 * The counts of attempts, which matter only where attempts have been deleted: each attempt carries its own number. Two
 * totals show whether the class has lost any, so the counts themselves are read only when it has lost more.
 */
import { documentId, getAggregate, getCount, getDocs, query, sum, where } from 'firebase/firestore/lite';
import { combineLatest, concatMap, merge, startWith, type Observable } from 'rxjs';
import { answered } from '../../errors';
import { countId } from '../documents';
import type { Line } from './line';
import { MOST_IN_A_LIST, inLots, type Cache } from './reading';

export interface Counted {
  /** Attempts that the whole class had lost when these were read. */
  lost: number;
  counts: [level: string, count: number][];
}

export interface CountOptions {
  assignment: string;
  levels: string[];
  cache: Cache<Counted>;
  doubts$: Observable<void>;
  emails$: Observable<string[]>;
}

/** In this order, an attempt that arrives between the two cannot pass for a lost one. */
async function lostIn(line: Line): Promise<number> {
  const counted = await answered(getAggregate(line.collection('counts'), { total: sum('count') }));
  const present = await answered(getCount(line.collection('attempts')));
  return counted.data().total - present.data().count;
}

async function readCounts(line: Line, ids: string[]): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const lot of inLots(ids, MOST_IN_A_LIST)) {
    const { docs } = await answered(getDocs(query(line.collection('counts'), where(documentId(), 'in', lot))));
    for (const stored of docs)
      if (Number.isSafeInteger(stored.get('count'))) counts.set(stored.id, Number(stored.get('count')));
  }
  return counts;
}

/** By email. A count may be lower than the number of an attempt that came since. */
export function countsIn(line: Line, options: CountOptions): Observable<ReadonlyMap<string, Counted>> {
  const { assignment, levels, cache, doubts$, emails$ } = options;
  let known = cache.all().then(
    ({ papers }) => papers,
    () => new Map<string, Counted>(),
  );

  async function update([lost, emails]: [number, string[]]): Promise<ReadonlyMap<string, Counted>> {
    const before = await known;
    const holds = (counted: Counted | undefined): boolean =>
      counted !== undefined &&
      counted.lost >= lost &&
      levels.every((id) => counted.counts.some(([level]) => level === id));
    const due = lost > 0 ? emails.filter((email) => !holds(before.get(email))) : [];
    if (due.length === 0) return before;
    const counts = await readCounts(
      line,
      due.flatMap((email) => levels.map((level) => countId(email, assignment, level))),
    );
    const read = due.map((email): [string, Counted] => [
      email,
      { lost, counts: levels.map((level) => [level, counts.get(countId(email, assignment, level)) ?? 0]) },
    ]);
    await cache.put(read).catch(() => undefined);
    return (known = Promise.resolve(new Map([...before, ...read])));
  }

  const lost$ = doubts$.pipe(
    startWith(undefined),
    concatMap(() => lostIn(line)),
  );
  return merge(known, line.keep(combineLatest([lost$, emails$]).pipe(concatMap(update))));
}
