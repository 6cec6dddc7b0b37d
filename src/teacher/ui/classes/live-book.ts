/** One assignment in one class, kept checked and verified for as long as it is open. It needs no screen. */
import { BehaviorSubject, Subscription, combineLatest, distinctUntilChanged, exhaustMap, filter } from 'rxjs';
import { firstValueFrom, interval, map, shareReplay, type Observable } from 'rxjs';
import { Line } from '../../../cloud/classes/teacher/line';
import { textOf } from '../../../cloud/classes/teacher/reading';
import type { Session } from '../../../cloud/session';
import type { Checkers } from '../checking/check-class';
import type { Course } from '../course';
import { ClassBook, type Results } from '../dashboard/class-book';
import { HandInBox, type RunSorting } from '../hand-ins/hand-in-box';
import { liveDrawers } from './class-shelves';
import { ClassSource } from './class-source';
import { labelsOf } from './verified-text';
import { VerifiedWriter } from './verified-writer';

export interface Runners {
  checkers: Checkers;
  runSorting: RunSorting;
  /** The clock that paces `verified`, in milliseconds. */
  now?: () => number;
}

/** Real milliseconds. */
const LOOK_EVERY_MS = 2000;

export class LiveBook {
  readonly line: Line;
  readonly box: HandInBox;
  readonly source: ClassSource;
  readonly book: ClassBook;
  readonly writer: VerifiedWriter;
  /** The class's copy of the assignment may have changed, as by an edit on another PC. */
  readonly revisions$: Observable<unknown>;
  /** The results, while they are of the class as it stands. */
  private readonly current$ = new BehaviorSubject<Results | undefined>(undefined);
  private readonly running = new Subscription();

  constructor(session: Session, classId: string, course: Course, { checkers, runSorting, now = Date.now }: Runners) {
    const drawers = liveDrawers(session, classId, course.assignment.id);
    this.line = new Line(session, classId);
    this.box = new HandInBox(course.assignment, drawers, runSorting);
    this.source = new ClassSource(this.line, course.assignment, drawers, this.box);
    this.book = new ClassBook(course, this.source, drawers, checkers);
    this.writer = new VerifiedWriter(course, this.source.people, now);
    const postings$ = this.line
      .keep(this.line.watch('assignments'))
      .pipe(shareReplay({ bufferSize: 1, refCount: true }));
    this.revisions$ = postings$.pipe(
      map((found) => found.find(({ id }) => id === course.assignment.id)),
      distinctUntilChanged(),
    );
    const current$ = combineLatest([this.source.state$, this.book.results$]).pipe(
      map(([{ status, works }, results]) => (status.state === 'live' && results.works === works ? results : undefined)),
    );
    this.running.add(
      postings$.subscribe(
        (found) => (this.writer.labels = labelsOf(found.map(({ id, data }) => [id, textOf(data.title)]))),
      ),
    );
    this.running.add(current$.subscribe((results) => this.current$.next(results)));
    this.running.add(
      interval(LOOK_EVERY_MS)
        .pipe(exhaustMap(() => this.writeVerified()))
        .subscribe(),
    );
  }

  /** The results, once the class is live, all that has arrived is checked, and `test` holds. */
  settled(test: (results: Results) => boolean = () => true): Promise<Results> {
    const isSettled = (results: Results | undefined): results is Results =>
      results?.behind.size === 0 && results.unchecked.every(({ failure }) => failure !== undefined) && test(results);
    return firstValueFrom(this.current$.pipe(filter(isSettled)));
  }

  /** Writes what is due, or with `atOnce` all that has changed. */
  async writeVerified(atOnce = false): Promise<void> {
    if (this.current$.value) await this.writer.write(this.current$.value, atOnce);
  }

  /** Ends the listeners, and writes what was waiting for its turn. */
  close(): Promise<void> {
    const last = this.writeVerified(true);
    this.running.unsubscribe();
    this.current$.next(undefined);
    return last;
  }
}
