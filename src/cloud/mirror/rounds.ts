/** Decides when an account's records and errands run, and says how they stand. It needs none of Firebase's code. */
import { BehaviorSubject, Subject, type Subscription } from 'rxjs';
import type { Address } from '../../progress/database';
import type { Holding } from '../../progress/held';
import { isMirrored } from '../../progress/outbox';
import type { Store } from '../../progress/store';
import type { Errand, SyncStatus } from '../session';
import { Chore, joined, type Call } from './chore';
import { Alarm, PAGE_CLOCK, type Clock } from './clock';
import type { Records, RecordsOptions } from './records';
import { countWaiting } from './waiting';

const TIMER_MS = 60_000;
const TIMER_WHILE_WAITING_MS = 30_000;
/** From a change to the round that follows it. A run is saved every few seconds, so it calls for few. */
const CHANGE_MS = 2000;
const SAVE_CHANGE_MS = 30_000;

export const START: Call = { occasion: 'start', urgent: true, everything: true, fetch: true };
export const ASKED: Call = { occasion: 'asked', urgent: true, everything: true, fetch: true };
export const LEAVING: Call = { occasion: 'leaving', urgent: true, everything: true };

export interface RoundsOptions {
  store: Store;
  profile: string;
  /** Called again until it succeeds. */
  load(options: RecordsOptions): Promise<{ records: Records; errands: Errand[] }>;
  clock?: Clock;
  /** Describes this PC. */
  pc?: string;
}

export class Rounds {
  readonly status$ = new BehaviorSubject<SyncStatus>({ waiting: 0, sending: true });
  /** What came from elsewhere in a round, or was put on a shelf by an errand. */
  readonly arrivals$ = new Subject<Address[]>();
  private readonly clock: Clock;
  private readonly alarm: Alarm;
  private readonly subscription: Subscription;
  private readonly loading: Chore;
  private chores: Chore[] = [];
  private loaded?: { records: Records; errands: Errand[] };
  /** For the round that the alarm will start. */
  private planned?: Call;
  /** For the round that follows the one under way. */
  private next?: { call: Call; done: Promise<void> };
  private queue: Promise<unknown> = Promise.resolve();
  private arrived: Address[] = [];
  private readonly noticed = new WeakSet<Holding>();
  private inErrands = false;
  private changes = 0;
  private amendments = 0;
  private stopped = false;

  constructor(private readonly options: RoundsOptions) {
    const { store, profile, clock = PAGE_CLOCK } = options;
    this.clock = clock;
    this.alarm = new Alarm(clock, () => this.run({ occasion: 'timer' }));
    this.loading = new Chore(clock, () => this.load());
    this.subscription = store.changes$.subscribe((change) => {
      if (change.profile === profile) this.changed(change.addresses);
    });
    this.subscription.add(
      store.held.changed$.subscribe(() => {
        const fresh = store.held.unsentAttempts(profile).filter((holding) => !this.noticed.has(holding));
        for (const holding of fresh) this.noticed.add(holding);
        if (fresh.length > 0) this.changed(fresh.map(({ game, name }) => ['attempt', game, name]));
      }),
    );
  }

  /** Resolves after a round that began after this call. It never rejects. */
  run(call: Call): Promise<void> {
    if (this.next) this.next.call = joined(this.next.call, call);
    else this.next = { call, done: this.whileStopped(() => this.round()) };
    return this.next.done;
  }

  plan(call: Call, withinMs: number): void {
    this.planned = joined(this.planned, call);
    if (!this.stopped) this.alarm.within(withinMs);
  }

  whileStopped<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(work);
    this.queue = turn.catch(() => {});
    return turn;
  }

  /** For good. A request already on its way may still land. */
  stop(): void {
    this.stopped = true;
    this.alarm.clear();
    this.subscription.unsubscribe();
  }

  private changed(written: Address[]): void {
    const addresses = written.filter((address) => isMirrored(address) || address[1].startsWith('class/'));
    const kinds = addresses.map(([kind]) => kind);
    if (this.inErrands) this.arrived.push(...addresses.filter(([kind]) => kind === 'paper'));
    // An errand's own notes must not call for a round without end.
    if (this.inErrands ? !addresses.some(isMirrored) : addresses.length === 0) return;
    this.loaded?.records.changed(addresses);
    const urgent = kinds.includes('attempt');
    this.plan(
      { occasion: 'change', urgent },
      urgent ? 0 : kinds.every((kind) => kind === 'save') ? SAVE_CHANGE_MS : CHANGE_MS,
    );
    if (!addresses.some(isMirrored)) return;
    this.changes++;
    const status = this.status$.value;
    const pressing = kinds.includes('amendment');
    if (pressing) this.amendments++;
    if (status.waiting > 0 && (status.pressing || !pressing)) return;
    this.status$.next({ ...status, waiting: Math.max(1, status.waiting), pressing: pressing || status.pressing });
  }

  private async load(): Promise<void> {
    const { clock } = this;
    const goOn = (): void => {
      if (this.stopped) throw new Error('This account is no longer signed in.');
    };
    const onArrival = (address: Address): void => void this.arrived.push(address);
    const { records, errands } = await this.options.load({ clock, pc: this.options.pc ?? '', goOn, onArrival });
    this.loaded = { records, errands };
    this.chores = [
      new Chore(clock, (call) => records.run(call)),
      ...errands.map((errand) => new Chore(clock, ({ occasion }) => errand.run(occasion))),
    ];
  }

  private async round(): Promise<void> {
    let call = joined(this.planned, this.next!.call);
    this.next = this.planned = undefined;
    this.alarm.clear();
    if (this.stopped) return;
    await this.report(true);
    if (!this.loaded) {
      await this.loading.run(call);
      call = START;
    }
    const [records, ...errands] = this.chores;
    // What an errand sends after a failure must first have met what other PCs sent meanwhile.
    const retrying = errands.some(({ retryAt }) => retryAt <= this.clock.now());
    await this.attend(records, retrying ? { ...call, urgent: true } : call);
    // The errands may each wait as long again for a proxy that swallows them.
    if (records?.problem !== undefined) await this.report(true);
    const { changes } = this;
    this.inErrands = true;
    for (const errand of errands) await this.attend(errand, call);
    this.inErrands = false;
    // An errand may have rewritten a paper, and the user may be about to go.
    if (call.everything && this.changes > changes) await this.attend(records, { occasion: 'change', everything: true });
    await this.report(false);
    const retryAt = Math.min(...[this.loading, ...this.chores].map((chore) => chore.retryAt));
    const timerMs = this.status$.value.waiting > 0 ? TIMER_WHILE_WAITING_MS : TIMER_MS;
    this.plan({ occasion: 'timer' }, Math.max(0, Math.min(timerMs, retryAt - this.clock.now())));
  }

  private async attend(chore: Chore | undefined, call: Call): Promise<void> {
    if (!this.stopped) await chore?.run(call);
    if (this.arrived.length > 0) this.arrivals$.next(this.arrived.splice(0));
  }

  private async report(sending: boolean): Promise<void> {
    const { store, profile } = this.options;
    const { records, errands = [] } = this.loaded ?? {};
    const { changes, amendments } = this;
    const counted = await countWaiting(store, profile, errands);
    const waiting = Math.max(counted.waiting, this.changes > changes ? 1 : 0);
    const pressing = counted.pressing || this.amendments > amendments;
    const failed = [this.loading, ...this.chores].find(({ problem }) => problem !== undefined);
    const problem = failed?.problem ?? records?.problem ?? counted.problem;
    if (!this.stopped) this.status$.next({ waiting, pressing, sending, problem, reachedAt: records?.reachedAt });
  }
}
