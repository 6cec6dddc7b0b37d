/**
 * The counts of attempts, which matter only where attempts have been deleted: each attempt carries its own number. Two
 * totals show whether the class has lost any, so the counts themselves are read only when it has lost more. One copy
 * serves all its assignments, and only those that have risen since are read again.
 */
import { getAggregate, getCount, getDocs, query, sum, where } from 'firebase/firestore/lite';
import { concatMap, distinctUntilChanged, map, merge, startWith, type Observable } from 'rxjs';
import { answered } from '../../errors';
import type { Line } from './line';
import { millisOf, type Cache } from './reading';

/** By `countId`. One may be lower than the number of an attempt that came since. */
export type Counts = ReadonlyMap<string, number>;

export interface Counted {
  /** Attempts that the whole class had lost when these were read. */
  lost: number;
  /** Milliseconds since 1970, by the server's clock: when the last of them rose. */
  upTo: number;
  counts: [id: string, count: number][];
}

const PAPER = 'counts';
const NONE: Counted = { lost: 0, upTo: 0, counts: [] };
/** Real milliseconds. A term's counts come in one answer. */
const PATIENCE_MS = 90_000;

/** In this order, an attempt that arrives between the two cannot pass for a lost one. */
async function lostIn(line: Line): Promise<number> {
  const counted = await answered(getAggregate(line.collection('counts'), { total: sum('count') }));
  const present = await answered(getCount(line.collection('attempts')));
  return counted.data().total - present.data().count;
}

async function readSince(line: Line, before: Counted, lost: number): Promise<Counted> {
  const risen = query(line.collection('counts'), where('at', '>=', new Date(before.upTo)));
  const counts = new Map(before.counts);
  let { upTo } = before;
  for (const stored of (await answered(getDocs(risen), PATIENCE_MS)).docs) {
    if (Number.isSafeInteger(stored.get('count'))) counts.set(stored.id, Number(stored.get('count')));
    upTo = Math.max(upTo, millisOf(stored.get('at')) ?? 0);
  }
  return { lost, upTo, counts: [...counts] };
}

/** `doubts$` says that something may have been deleted. */
export function countsIn(line: Line, cache: Cache<Counted>, doubts$: Observable<void>): Observable<Counts> {
  let known = cache.all().then(
    ({ papers }) => papers.get(PAPER) ?? NONE,
    () => NONE,
  );

  async function update(): Promise<Counted> {
    const [before, lost] = await Promise.all([known, lostIn(line)]);
    if (lost <= before.lost) return before;
    const after = await readSince(line, before, lost);
    await cache.put([[PAPER, after]]).catch(() => undefined);
    return (known = Promise.resolve(after));
  }

  return merge(known, line.keep(doubts$.pipe(startWith(undefined), concatMap(update)))).pipe(
    distinctUntilChanged(),
    map(({ counts }) => new Map(counts)),
  );
}
