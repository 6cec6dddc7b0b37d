/** An action game's model on the tick stream. */
import { BehaviorSubject, Subject, of, type Observable, type Subscription } from 'rxjs';
import { ticks } from '../ticks';

export interface Rules<Event> {
  stepMs: number;
  /** Plays one step, and says what happened in it. */
  step(): readonly Event[];
  over(): boolean;
}

export class Session<Event> {
  /** How far the picture is from the last step to this one, from 0 to 1. */
  share = 0;
  readonly frame$ = new Subject<void>();
  readonly event$ = new Subject<Event>();
  /** It starts held, and is held for good once the game is over. */
  readonly held$ = new BehaviorSubject(true);
  readonly over$ = new BehaviorSubject(false);
  private owedMs = 0;
  private readonly clock: Subscription;

  constructor(
    private readonly rules: Rules<Event>,
    frames$?: Observable<{ timestamp: number }>,
  ) {
    // Milliseconds, so that frames between two steps are drawn too.
    this.clock = ticks({ stepMs: 1, speed$: of(1), paused$: this.held$, frames$ }).subscribe((ms) => this.advance(ms));
  }

  hold(held: boolean): void {
    if (held !== this.held$.value && !this.over$.value) this.held$.next(held);
  }

  /** Also for a game that is given up. */
  end(): void {
    if (this.over$.value) return;
    this.over$.next(true);
    this.held$.next(true);
  }

  close(): void {
    this.clock.unsubscribe();
  }

  private advance(ms: number): void {
    const { rules } = this;
    for (this.owedMs += ms; this.owedMs >= rules.stepMs && !rules.over(); this.owedMs -= rules.stepMs) {
      for (const event of rules.step()) this.event$.next(event);
    }
    this.share = rules.over() ? 1 : this.owedMs / rules.stepMs;
    this.frame$.next();
    if (rules.over()) this.end();
  }
}
