/** A shift on the tick stream. It adds only what the eye needs: the fast-forward and the reveal take a moment. */
import { BehaviorSubject, Subject, type Observable, type Subscription } from 'rxjs';
import { ticks } from '../../../kit/ticks';
import { answer, chooseRoom, goOn, look, runFactory, timeToRun, trainsRun, type Shift } from '../model/shift';
import type { Answer } from '../model/trial';
import { REVEAL_MS, type Sight } from '../scene/sight';

/** Real milliseconds for the rest of a trial, and for overtime. */
const FAST_FORWARD_MS = 450;
const OVERTIME_MS = 5000;

export interface SessionOptions {
  /** Whether to leave out the motion of the trains, the fast-forward and the reveal. */
  calm: () => boolean;
  frames$?: Observable<{ timestamp: number }>;
}

export class Session implements Sight {
  revision = 0;
  shownMs = REVEAL_MS;
  held = true;
  /** Given, and waiting for the fast-forward to end. */
  pending: Answer | undefined;
  /** More has changed than the time. */
  readonly changed$ = new Subject<void>();
  readonly answered$ = new Subject<void>();
  /** Time has passed. True if anything on the canvas has moved with it. */
  readonly advanced$ = new Subject<boolean>();
  private readonly speed$ = new BehaviorSubject(1);
  private readonly resting$ = new BehaviorSubject(true);
  private readonly clock: Subscription;

  /** It starts held. */
  constructor(
    readonly shift: Shift,
    private readonly options: SessionOptions,
  ) {
    const { speed$, resting$: paused$ } = this;
    this.clock = ticks({ stepMs: 1, speed$, paused$, frames$: options.frames$ }).subscribe((ms) => this.advance(ms));
  }

  /** A figure is waiting for its answer. */
  get asking(): boolean {
    return this.shift.phase === 'looking' && !this.pending && !this.held;
  }

  hold(held: boolean): void {
    this.held = held;
    this.change();
  }

  answer(given: Answer): void {
    if (!this.asking) return;
    this.pending = given;
    if (this.options.calm() || !trainsRun(this.shift)) this.takeEffect(given);
    else this.change();
  }

  /** Past the reveal, or to the end of overtime. */
  goOn(): void {
    const { shift } = this;
    if (this.held || (shift.phase !== 'shown' && shift.phase !== 'overtime')) return;
    if (shift.phase === 'shown') goOn(shift);
    else runFactory(shift, Infinity);
    this.change();
  }

  chooseRoom(room: number): void {
    if (this.held) return;
    chooseRoom(this.shift, room);
    this.change();
  }

  close(): void {
    this.clock.unsubscribe();
  }

  private advance(ms: number): void {
    const { shift, pending } = this;
    const { phase } = shift;
    const moving = phase !== 'looking' || (trainsRun(shift) && !this.options.calm());
    if (phase === 'shown') this.shownMs = Math.min(REVEAL_MS, this.shownMs + ms);
    else if (pending || phase === 'overtime') runFactory(shift, ms);
    else look(shift, ms);

    if (pending && timeToRun(shift) === 0) this.takeEffect(pending);
    else if (phase === 'looking' && shift.phase === 'shown') this.reveal();
    else if (shift.phase !== phase) this.change();
    else this.rest();
    this.advanced$.next(moving);
  }

  private takeEffect(given: Answer): void {
    answer(this.shift, given);
    this.reveal();
  }

  private reveal(): void {
    this.pending = undefined;
    this.shownMs = this.options.calm() ? REVEAL_MS : 0;
    this.change();
    this.answered$.next();
  }

  private change(): void {
    const { shift, pending, options } = this;
    if (shift.phase === 'overtime' && options.calm()) runFactory(shift, Infinity);
    const hurried = shift.phase === 'overtime' ? OVERTIME_MS : pending ? FAST_FORWARD_MS : Infinity;
    this.speed$.next(Math.max(1, timeToRun(shift) / hurried));
    this.revision++;
    this.rest();
    this.changed$.next();
  }

  /** The clock goes on while a figure is in view, even with the trains at rest, since it times the answer. */
  private rest(): void {
    const { phase } = this.shift;
    const busy = phase === 'looking' || phase === 'overtime' || (phase === 'shown' && this.shownMs < REVEAL_MS);
    this.resting$.next(this.held || !busy);
  }
}
