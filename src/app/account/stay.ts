import { fromEvent, merge, Subject, Subscription } from 'rxjs';
import type { AccountSession, LocalSession } from '../../cloud/accounts/open-session';
import type { Connection } from '../../cloud/connection';
import type { SchoolSettings } from '../../cloud/school-settings';
import { loadFirebase } from './load-firebase';
import type { Marker, Markers } from './marker';
import { countActiveTime } from './play-clock';

/** Firebase checks a stored sign-in over the network first. Requests wait for that, but nothing else should. */
const CHECK_PATIENCE_MS = 3000;

/** One sign-in in this tab, from its start or a reload to its end. */
export class Stay {
  /** Firebase or another tab has ended it. */
  readonly lost$ = new Subject<void>();
  private readonly running = new Subscription();
  private opening?: Promise<AccountSession>;

  constructor(
    private readonly settings: SchoolSettings,
    private readonly markers: Markers,
    private marker: Marker,
    readonly local: LocalSession,
    private connection?: Connection,
  ) {
    this.running.add(local.account$.subscribe((account) => markers.update((this.marker = { ...marker, account }))));
    if (markers.holds(marker)) this.watchMarker();
    this.running.add(countActiveTime(local.activity));
  }

  get kept(): boolean {
    return this.marker.kept;
  }

  session(): Promise<AccountSession> {
    return (this.opening ??= this.open().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
  }

  end(): void {
    this.running.unsubscribe();
    this.markers.remove(this.marker);
    const { connection } = this;
    if (!connection) return;
    loadFirebase()
      .then(({ disconnect }) => disconnect(connection))
      .catch(() => undefined);
  }

  private watchMarker(): void {
    const { markers, running, kept } = this;
    // Back can bring a whole page out of the browser's cache, long after it was left or after a sign-out on a later one.
    const checking = merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow')).subscribe(({ type }) => {
      const back = type === 'pageshow' && !kept;
      if (back) markers.resume(this.marker.learner);
      if (!markers.holds(this.marker)) this.lost$.next();
      else if (back) markers.update(this.marker);
    });
    running.add(checking);
    if (kept) return;
    running.add(fromEvent(window, 'pagehide').subscribe(() => markers.update({ ...this.marker, leftAt: Date.now() })));
  }

  private async open(): Promise<AccountSession> {
    const { reconnect, watchAccount } = await loadFirebase();
    const { account$ } = this.local;
    this.requireRunning();
    const connection = (this.connection ??= reconnect(this.settings, this.markers.appName(this.marker), this.kept));
    await new Promise<void>((resolve) => {
      setTimeout(resolve, CHECK_PATIENCE_MS);
      const unwatch = watchAccount(
        connection,
        () => account$.value,
        (account) => {
          const { name, emailVerified } = account$.value;
          if (!account) this.lost$.next();
          else if (account.name !== name || account.emailVerified !== emailVerified) account$.next(account);
          resolve();
        },
      );
      this.running.add(unwatch);
      this.running.add(() => resolve());
    });
    this.requireRunning();
    return { ...this.local, connection };
  }

  private requireRunning(): void {
    if (this.running.closed) throw new Error('Your sign-in has ended. Sign in again.');
  }
}
