/** Keeps a class's work checked as it arrives, and stores the checks so that a reload replays nothing. */
import { asyncScheduler, defer, finalize, map, merge, startWith, switchMap, tap, throttleTime } from 'rxjs';
import type { Observable } from 'rxjs';
import type { AttemptCheck } from '../../../games/factory/headless';
import type { Progress } from '../../../kit/task-steps';
import type { Work } from '../../hand-in/hand-in';
import { workKey } from '../../hand-in/register';
import type { Course } from '../course';
import type { StoredChecks } from '../store/cabinet';
import type { Drawer } from '../store/drawer';
import type { CheckTask, Finished } from './check-task';
import { termsStamp } from './stamp';

export interface Checkers {
  /** Tasks that may run side by side. */
  count: number;
  run: (task: CheckTask) => Observable<Progress<null, Finished>>;
}

export interface Checking {
  works: Work[];
  /** The checks of each work that is done with, or why it could not be checked. */
  results: Pick<WeakMap<Work, AttemptCheck[] | string>, 'get'>;
  /** Of `works`. */
  done: number;
  /** Of the checking under way, from 0 to 1. */
  share: number;
}

/** Real milliseconds. */
const REPORT_EVERY_MS = 200;
/** Fewer students than this are not worth another worker's start. */
const LEAST_LOAD = 10;

function dealOut(works: Work[], most: number): Work[][] {
  const lanes = Math.min(most, Math.ceil(works.length / LEAST_LOAD));
  return Array.from({ length: lanes }, (_, lane) => works.filter((_work, index) => index % lanes === lane));
}

/** A check that cannot be stored or read is only made again, so the drawer's failures are passed over. */
export function checkClass(
  course: Course,
  works$: Observable<Work[]>,
  drawer: Drawer<StoredChecks>,
  { count, run }: Checkers,
): Observable<Checking> {
  const { assignment, texts } = course;
  const terms = termsStamp(course);
  const results = new WeakMap<Work, AttemptCheck[] | string>();
  const unsaved: [string, StoredChecks][] = [];
  const save = (): void => void (unsaved.length > 0 && drawer.put(unsaved.splice(0)).catch(() => undefined));

  function forgetAllBut(works: Work[], stored: Map<string, StoredChecks>): void {
    const present = new Set(works.map(workKey));
    const gone = [...stored.keys()].filter((key) => !present.has(key) && stored.delete(key));
    if (gone.length > 0) drawer.remove(gone).catch(() => undefined);
  }

  function note(work: Work, { stamp, checks, failure }: Finished, stored: Map<string, StoredChecks>): void {
    if (checks) {
      stored.set(workKey(work), { stamp, checks });
      unsaved.push([workKey(work), { stamp, checks }]);
    }
    results.set(work, failure ?? stored.get(workKey(work))?.checks ?? []);
  }

  function check(works: Work[], stored: Map<string, StoredChecks>): Observable<Checking> {
    forgetAllBut(works, stored);
    const lanes = dealOut(
      works.filter((work) => !results.has(work)),
      count,
    );
    const shares = lanes.map(() => 0);
    const running = lanes.map((lane, at) => {
      const jobs = lane.map((work) => ({ work, stamp: stored.get(workKey(work))?.stamp }));
      return run({ assignment, texts, terms, jobs }).pipe(
        tap((progress) => {
          if ('job' in progress) note(lane[progress.job], progress, stored);
          shares[at] = 'job' in progress ? (progress.job + 1) / lane.length : 'share' in progress ? progress.share : 1;
        }),
      );
    });
    return merge(...running).pipe(
      throttleTime(REPORT_EVERY_MS, asyncScheduler, { trailing: true }),
      tap(save),
      startWith(undefined),
      map(() => ({
        works,
        results,
        done: works.filter((work) => results.has(work)).length,
        share: shares.reduce((total, share) => total + share / shares.length, 0),
      })),
      finalize(save),
    );
  }

  const load = (): Promise<Map<string, StoredChecks>> =>
    drawer.all().then(
      ({ papers }) => papers,
      () => new Map(),
    );
  return defer(load).pipe(switchMap((stored) => works$.pipe(switchMap((works) => check(works, stored)))));
}
