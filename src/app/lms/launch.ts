/** Keeps the LMS up to date from the launch to the end, so that it loses nothing if the last calls are dropped. */
import { BehaviorSubject, fromEvent, interval, merge, skip } from 'rxjs';
import type { Mode, Receipt, ScormSession } from '../../lms/scorm/session';
import type { Ledger } from './ledger';

/** Seldom, since an LMS's commit may stop the page until its server answers. */
const REPORT_EVERY_MS = 300_000;

export class Launch {
  readonly mode: Mode;
  readonly receipt$: BehaviorSubject<Receipt>;
  private shownMs = 0;
  /** `undefined` while the tab is hidden. */
  private shownSince = document.hidden ? undefined : performance.now();

  constructor(
    private readonly session: ScormSession,
    readonly ledger: Ledger,
  ) {
    this.mode = session.mode;
    this.receipt$ = new BehaviorSubject(session.receipt);
    fromEvent(document, 'visibilitychange').subscribe(() => {
      this.shownMs = this.playedMs;
      this.shownSince = document.hidden ? undefined : performance.now();
      if (document.hidden) this.report();
    });
    merge(ledger.results$.pipe(skip(1)), interval(REPORT_EVERY_MS), fromEvent(window, 'online')).subscribe(() =>
      this.report(),
    );
    fromEvent(window, 'pagehide').subscribe(() => this.finish(false));
  }

  private get playedMs(): number {
    return this.shownMs + (this.shownSince === undefined ? 0 : performance.now() - this.shownSince);
  }

  report(): void {
    const { session, ledger } = this;
    // With nothing to keep, data of another kind or a later version stays as it is.
    session.report(ledger.standing, ledger.suspendData ?? session.suspendData, this.playedMs);
    this.receipt$.next(session.receipt);
  }

  finish(asked: boolean): void {
    this.report();
    this.session.finish(asked);
  }
}
