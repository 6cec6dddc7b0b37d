/** A class's results as they stand: its work from some source, the checks, and the teacher's own entries. */
import { BehaviorSubject, asyncScheduler, combineLatest, distinctUntilChanged, filter, map, merge, of } from 'rxjs';
import { shareReplay, throttleTime, type Observable } from 'rxjs';
import { messageOf } from '../../../kit/message-of';
import type { RosterEntry } from '../../../lms/gradebook/roster';
import type { CheckedWork } from '../../grading';
import type { Ruling, Standing } from '../../grading/standing';
import { checkClass, type Checkers, type Checking } from '../checking/check-class';
import type { Course } from '../course';
import type { ClassDrawers, Mark } from '../store/cabinet';
import { acceptanceId, claimDigest, isIdOf, type Markbook } from './markbook';
import { resultsOf, type Results } from './results';
import type { WorkSource } from './source';

export { NAME_ORDER, type Results } from './results';

/** Real milliseconds between redraws of the results while checks come in. */
const REDRAW_EVERY_MS = 1000;
const ROSTER = 'class';

function amended<T>(papers: ReadonlyMap<string, T>, put: [string, T][], removed: string[]): Map<string, T> {
  const all = new Map([...papers, ...put]);
  for (const id of removed) all.delete(id);
  return all;
}

export class ClassBook {
  /** Checking goes on for as long as either of these two is subscribed to. */
  readonly checking$: Observable<Checking>;
  readonly results$: Observable<Results>;
  readonly problems$ = new BehaviorSubject<string[]>([]);
  private readonly markbook$ = new BehaviorSubject<Markbook | undefined>(undefined);

  constructor(
    readonly course: Course,
    readonly source: WorkSource,
    private readonly drawers: ClassDrawers,
    checkers: Checkers,
  ) {
    const shared = { bufferSize: 1, refCount: true };
    this.checking$ = checkClass(course, source.works$, drawers.checks, checkers).pipe(shareReplay(shared));
    const isDone = ({ works, done }: Checking): boolean => done === works.length;
    const paced$ = merge(
      this.checking$.pipe(filter(isDone)),
      this.checking$.pipe(throttleTime(REDRAW_EVERY_MS, asyncScheduler, { trailing: true })),
    ).pipe(distinctUntilChanged((a, b) => a.works === b.works && a.done === b.done));
    const markbook$ = this.markbook$.pipe(filter((book) => book !== undefined));
    const earlier = new Map<string, CheckedWork>();
    this.results$ = combineLatest([paced$, markbook$, source.absent$ ?? of([])]).pipe(
      map(([checking, markbook, absent]) => resultsOf(course, checking, markbook, absent, earlier)),
      shareReplay(shared),
    );
    void this.load();
  }

  /** `undefined` takes a mark away. */
  mark(changes: [id: string, mark: Mark | undefined][]): void {
    const put = changes.flatMap(([id, mark]): [string, Mark][] => (mark ? [[id, mark]] : []));
    const removed = changes.flatMap(([id, mark]) => (mark ? [] : id));
    this.enter({ marks: amended(this.markbook.marks, put, removed) });
    if (put.length > 0) this.keep(this.drawers.marks.put(put));
    if (removed.length > 0) this.keep(this.drawers.marks.remove(removed));
  }

  /** Whether an attempt played under other rules is graded on its own report. */
  accept({ key, levels }: Standing, attempt: string, accepted: boolean): void {
    const id = acceptanceId(key, attempt);
    const checks = levels.flatMap(({ attempts }) => attempts.map(({ check }) => check));
    const put: [string, string][] = accepted ? [[id, claimDigest(checks, attempt)]] : [];
    this.enter({ accepted: amended(this.markbook.accepted, put, accepted ? [] : [id]) });
    this.keep(accepted ? this.drawers.accepted.put(put) : this.drawers.accepted.remove([id]));
  }

  /** Changes a student's exceptions. A field that is `undefined` is taken away. */
  rule(key: string, changes: Ruling): void {
    const ruling = { ...this.markbook.rulings.get(key), ...changes };
    const put: [string, Ruling][] = ruling.extension || ruling.points !== undefined ? [[key, ruling]] : [];
    this.enter({ rulings: amended(this.markbook.rulings, put, put.length > 0 ? [] : [key]) });
    this.keep(put.length > 0 ? this.drawers.rulings.put(put) : this.drawers.rulings.remove([key]));
  }

  setRoster(roster: RosterEntry[]): void {
    this.enter({ roster });
    this.keep(this.drawers.roster.put([[ROSTER, roster]]));
  }

  /** Takes away a student's work, and unless `keepEntries`, all that was entered about it. */
  async remove(key: string, keepEntries = false): Promise<void> {
    try {
      await this.source.remove?.(key);
    } catch (error) {
      return this.complain(`That work was not removed. ${messageOf(error)}`);
    }
    if (keepEntries) return;
    const { marks, accepted } = this.markbook;
    const theirs = (papers: ReadonlyMap<string, unknown>): string[] =>
      [...papers.keys()].filter((id) => isIdOf(id, key));
    this.mark(theirs(marks).map((id) => [id, undefined]));
    this.enter({ accepted: amended(accepted, [], theirs(accepted)) });
    this.keep(this.drawers.accepted.remove(theirs(accepted)));
    this.rule(key, { extension: undefined, points: undefined });
  }

  private get markbook(): Markbook {
    return this.markbook$.value ?? { marks: new Map(), accepted: new Map(), rulings: new Map(), roster: [] };
  }

  private enter(changes: Partial<Markbook>): void {
    this.markbook$.next({ ...this.markbook, ...changes });
  }

  private complain(...problems: string[]): void {
    this.problems$.next([...new Set([...this.problems$.value, ...problems])]);
  }

  private keep(writing: Promise<void>): void {
    writing.catch((error: unknown) =>
      this.complain(`Some of your entries will be gone when you leave, so save the grades first. ${messageOf(error)}`),
    );
  }

  /** Reads the teacher's entries, as when some have come from another PC. */
  async load(): Promise<void> {
    try {
      const { drawers } = this;
      const before = this.markbook$.value;
      const [marks, accepted, rulings, roster] = await Promise.all([
        drawers.marks.all(),
        drawers.accepted.all(),
        drawers.rulings.all(),
        drawers.roster.all(),
      ]);
      // An entry made meanwhile is not in what was read.
      if (this.markbook$.value !== before) return await this.load();
      this.complain(...marks.problems, ...accepted.problems, ...rulings.problems, ...roster.problems);
      this.enter({
        marks: marks.papers,
        accepted: accepted.papers,
        rulings: rulings.papers,
        roster: roster.papers.get(ROSTER) ?? [],
      });
    } catch (error) {
      this.complain(`Your marks could not be read. ${messageOf(error)}`);
      this.enter({});
    }
  }
}
