/** The source of work that is a class, as it arrives, with any hand-in files that the teacher adds. */
import {
  Subject,
  auditTime,
  combineLatest,
  delay,
  distinctUntilChanged,
  filter,
  interval,
  map,
  merge,
  pairwise,
  shareReplay,
  skipWhile,
  type Observable,
} from 'rxjs';
import { countsIn } from '../../../cloud/classes/teacher/counts';
import { Feed } from '../../../cloud/classes/teacher/feed';
import type { Line, LiveStatus } from '../../../cloud/classes/teacher/line';
import { People } from '../../../cloud/classes/teacher/people';
import type { Assignment } from '../../assignment/assignment';
import type { Work } from '../../hand-in/hand-in';
import { isWithinLimits } from '../../hand-in/hand-in-file';
import type { Absentee, WorkSource } from '../dashboard/source';
import type { HandInBox } from '../hand-ins/hand-in-box';
import { sendersOf } from './class-attempts';
import { talliesOf } from './class-counts';
import type { LiveDrawers } from './class-shelves';
import { Gatherer, type Gathered } from './class-works';

export interface ClassState extends Gathered {
  status: LiveStatus;
  /** A line for each document that could not be read whole. */
  faults: string[];
}

/** Real milliseconds. Arrivals this close together are checked as one lot. */
const GATHER_MS = 250;
/** Real milliseconds between looks for deletions that no listener would report. */
const AUDIT_EVERY_MS = 600_000;
/** Real milliseconds that a leaver's PC may take to delete their work. */
const ERASING_MS = 30_000;

const SHARED = { bufferSize: 1, refCount: true };

function sameItems<T>(one: T[], other: T[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

export class ClassSource implements WorkSource {
  readonly people: People;
  /** It starts when the class has answered, or is known not to. The class is listened to while this is subscribed to. */
  readonly state$: Observable<ClassState>;
  readonly works$: Observable<Work[]>;
  readonly absent$: Observable<Absentee[]>;
  private readonly doubts$ = new Subject<void>();
  private latest: Gathered | undefined;

  constructor(
    line: Line,
    assignment: Assignment,
    drawers: LiveDrawers,
    private readonly box: HandInBox,
  ) {
    this.people = new People(line);
    const { departures$ } = this.people;
    const doubts$ = merge(
      this.doubts$,
      departures$,
      departures$.pipe(delay(ERASING_MS)),
      interval(AUDIT_EVERY_MS),
    ).pipe(
      auditTime(GATHER_MS),
      map(() => undefined),
    );
    const feed = (name: 'attempts' | 'answers'): Feed =>
      new Feed(line, { name, assignment: assignment.id, cache: drawers[name], doubts$, isSafe: isWithinLimits });
    const attempts$ = feed('attempts').received$.pipe(shareReplay(SHARED));
    const losses$ = attempts$.pipe(
      pairwise(),
      filter(([before, now]) => now.length < before.length),
      map(() => undefined),
    );
    const sent$ = combineLatest([attempts$, feed('answers').received$]).pipe(
      map(([attempts, answers]) => sendersOf(attempts, answers)),
      shareReplay(SHARED),
    );
    const uids$ = sent$.pipe(
      map(({ senders }) => [...senders.values()].map(({ uid }) => uid)),
      distinctUntilChanged(sameItems),
    );
    const members$ = this.people.watch(uids$);
    const counts$ = countsIn(line, drawers.counts, merge(doubts$, losses$)).pipe(
      map((counts) => talliesOf(counts, assignment)),
    );
    const gatherer = new Gatherer();
    this.state$ = combineLatest([sent$, members$, counts$, box.works$, line.status$]).pipe(
      auditTime(GATHER_MS),
      skipWhile(([, , , , status]) => status.state === 'connecting'),
      map(([{ senders, faults }, members, counts, files, status]): ClassState => {
        const gathered = gatherer.gather(senders, members, counts, files);
        const same = this.latest && sameItems(this.latest.works, gathered.works);
        this.latest = same ? { ...gathered, works: this.latest!.works } : gathered;
        return { ...this.latest, status, faults };
      }),
      shareReplay(SHARED),
    );
    this.works$ = this.state$.pipe(
      map(({ works }) => works),
      distinctUntilChanged(),
    );
    this.absent$ = this.state$.pipe(
      map(({ absent }) => absent),
      distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b)),
    );
  }

  /** Takes away only what came in files. */
  readonly remove = async (key: string): Promise<void> => {
    for (const fileKey of this.latest?.fileKeys.get(key) ?? []) await this.box.remove(fileKey);
  };

  /** Looks now for what has been deleted. */
  audit(): void {
    this.doubts$.next();
  }
}
