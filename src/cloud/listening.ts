/** Keeps listeners going, and says whether they are live and why not. */
import { onAuthStateChanged } from 'firebase/auth';
import { getDoc, type DocumentReference } from 'firebase/firestore/lite';
import {
  BehaviorSubject,
  Observable,
  Subject,
  defer,
  distinctUntilChanged,
  exhaustMap,
  filter,
  finalize,
  map,
  merge,
  of,
  retry,
  shareReplay,
  startWith,
  switchMap,
  take,
  takeUntil,
  tap,
  timer,
} from 'rxjs';
import { answered, explain } from './errors';
import type { Session } from './session';
import type { Filter, Found } from './watch';

export type LiveStatus = { state: 'connecting' | 'live' } | { state: 'cut'; why: string };

/** Real milliseconds. The SDK mends a short silence unnoticed. */
const GRACE_MS = 1500;
const ASK_WHY_EVERY_MS = 60_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 120_000;

const SILENT = 'Firebase is not answering.';
const STREAM_BLOCKED =
  'Firebase answers, but its live updates are not getting through. If this goes on, ask whether the network’s proxy holds them back.';
const SIGNED_OUT = 'Your sign-in has ended. Sign in again.';

const cut = (why: string): LiveStatus => ({ state: 'cut', why });

/** The worst of them. */
function overall(parts: LiveStatus[]): LiveStatus {
  const failures = parts.filter((part) => part.state === 'cut');
  const live = parts.length > 0 && parts.every(({ state }) => state === 'live');
  return failures.find(({ why }) => why !== SILENT) ?? failures.at(0) ?? { state: live ? 'live' : 'connecting' };
}

const whyOf = (status: LiveStatus): string => (status.state === 'cut' ? status.why : status.state);

export class Listening {
  readonly status$: Observable<LiveStatus>;
  private readonly parts$ = new BehaviorSubject(new Map<object, LiveStatus>());
  private readonly retry$ = new Subject<void>();
  private readonly signedOut$: Observable<void>;

  /** `probe` is any document that the user may read. */
  constructor(
    readonly session: Session,
    private readonly probe: DocumentReference,
  ) {
    const { uid } = session.account$.value;
    this.signedOut$ = new Observable((subscriber) =>
      onAuthStateChanged(session.connection.auth, (user) => user?.uid !== uid && subscriber.next()),
    );
    const heard$ = this.parts$.pipe(
      map((parts) => overall([...parts.values()])),
      takeUntil(this.signedOut$),
    );
    this.status$ = merge(heard$, this.signedOut$.pipe(map(() => cut(SIGNED_OUT)))).pipe(
      distinctUntilChanged((a, b) => whyOf(a) === whyOf(b)),
      switchMap((status) => (whyOf(status) === SILENT ? this.diagnosis() : of(status))),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
  }

  /** Of a collection, or of one document. */
  hear(path: string, only?: Filter): Observable<Found[] | undefined> {
    return defer(() => import('./watch')).pipe(switchMap(({ watch }) => watch(this.session.connection, path, only)));
  }

  /** Starts `source$` again after each failure, until the user changes. It gives `undefined` while out of reach. */
  keep<T>(source$: Observable<T | undefined>): Observable<T> {
    return defer(() => {
      const part = {};
      const note = (status: LiveStatus): void => this.parts$.next(this.parts$.value.set(part, status));
      const wait = (failures: number): number => Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
      note({ state: 'connecting' });
      return source$.pipe(
        tap({
          next: (value) => note(value === undefined ? cut(SILENT) : { state: 'live' }),
          error: (error: unknown) => note(cut(explain(error))),
        }),
        retry({ delay: (_, failures) => merge(timer(wait(failures)), this.retry$).pipe(take(1)) }),
        filter((value) => value !== undefined),
        takeUntil(this.signedOut$),
        finalize(() => this.parts$.value.delete(part) && this.parts$.next(this.parts$.value)),
      );
    });
  }

  retryNow(): void {
    this.retry$.next();
    import('./watch').then(({ reconnect }) => reconnect(this.session.connection)).catch(() => undefined);
  }

  /** A listener is never told why it hears nothing, but a plain read is. */
  private diagnosis(): Observable<LiveStatus> {
    const ask = (): Promise<string> => answered(getDoc(this.probe)).then(() => STREAM_BLOCKED, explain);
    const reasons$ = timer(0, ASK_WHY_EVERY_MS).pipe(exhaustMap(ask), startWith(SILENT));
    return timer(GRACE_MS).pipe(
      switchMap(() => reasons$),
      map(cut),
    );
  }
}
