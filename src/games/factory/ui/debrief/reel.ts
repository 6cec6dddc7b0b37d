/** An attempt's replay, which can be played, paused and wound to any moment. */
import { BehaviorSubject, Subject, type Subscription } from 'rxjs';
import { ticks } from '../../../../kit/ticks';
import type { FactoryEvent } from '../../model/events';
import type { Plant } from '../../model/plant';
import { openPlayback, type Playback, type Script } from '../../model/replay';
import type { Factory } from '../../model/state';
import { nextTask, playSlice } from '../charts/slices';
import { TICK_MS } from '../session/session';

const USUAL_SPEED = 16;

export class Reel {
  /** The millisecond asked for, which the factory reaches a few slices later in a long run. */
  at = 0;
  readonly speed$: BehaviorSubject<number>;
  readonly paused$ = new BehaviorSubject(true);
  /** The factory has reached `at`. */
  readonly shown$ = new Subject<void>();
  /** Only those met in playing, and not in winding. */
  readonly events$ = new Subject<FactoryEvent>();
  private playback: Playback;
  private winding = false;
  private readonly clock: Subscription;

  constructor(
    private readonly plant: Plant,
    private readonly script: Script,
    readonly end: number,
  ) {
    this.playback = openPlayback(plant, script);
    this.speed$ = new BehaviorSubject<number>(plant.level.lesson?.speed ?? USUAL_SPEED);
    const { speed$, paused$ } = this;
    this.clock = ticks({ stepMs: 1, speed$, paused$ }).subscribe((steps) => {
      this.playback.factory.onEvent = (event) => this.events$.next(event);
      this.moveTo(this.at + steps * TICK_MS);
    });
  }

  get factory(): Factory {
    return this.playback.factory;
  }

  seek(ms: number): void {
    // The model only runs forwards.
    if (Math.round(ms) < this.factory.state.now) this.playback = openPlayback(this.plant, this.script);
    this.playback.factory.onEvent = undefined;
    this.paused$.next(true);
    this.moveTo(ms);
  }

  togglePlay(): void {
    const play = this.paused$.value;
    if (play && this.at === this.end) this.seek(0);
    this.paused$.next(!play);
  }

  close(): void {
    this.clock.unsubscribe();
  }

  private moveTo(ms: number): void {
    this.at = Math.max(0, Math.min(Math.round(ms), this.end));
    if (this.at === this.end) this.paused$.next(true);
    if (!this.winding) void this.wind();
  }

  private async wind(): Promise<void> {
    this.winding = true;
    while (!this.clock.closed && !playSlice(this.playback, this.at === this.end ? Infinity : this.at)) await nextTask();
    this.winding = false;
    this.shown$.next();
  }
}
