/** One attempt at a level as the screen sees it: a draft during setup, then a run on the tick stream. */
import { BehaviorSubject, Subject, type Observable, type Subscription } from 'rxjs';
import { ticks } from '../../../../kit/ticks';
import { randomId, randomSeed } from '../../../../kit/random-id';
import { fixedRefusal } from '../../analysis/course/fixed-decisions';
import { decide, type Decision } from '../../model/commands';
import { currentPlan } from '../../model/current-plan';
import type { FactoryEvent } from '../../model/events';
import type { Plan } from '../../model/format/plan-schema';
import { equipFactory, openFactory, resumeFactory } from '../../model/open-factory';
import type { Plant } from '../../model/plant';
import { ATTEMPT_FORMAT, SAVE_FORMAT, type Attempt, type GivenEstimate, type Save } from '../../model/records';
import { refusalOf } from '../../model/refusals';
import type { Script } from '../../model/replay';
import { reportOn } from '../../model/report';
import { revisePlan } from '../../model/revise-plan';
import { RULES_VERSION, advanceOneInstant } from '../../model/run';
import { RunawayError } from '../../model/runaway';
import type { Factory } from '../../model/state';
import { MINUTE } from '../../model/time';
import { LOG_LENGTH, trimmed } from './log';

export const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16, 32, 64];
/** Unless the level's lesson names another. A factory day then lasts six minutes. */
const USUAL_SPEED = 4;
/** One tick is a real millisecond at 1×, where a second is a factory minute. */
export const TICK_MS = MINUTE / 1000;
/** Real milliseconds that one frame may spend on the model, so that Pause always answers. */
const FRAME_BUDGET_MS = 30;

export type Phase = 'setup' | 'running' | 'ended';

export class Session {
  factory: Factory;
  /** "Run to end" is under way. */
  rushing = false;
  /** Why the run had to be stopped, for a level that would never end. */
  fault: string | undefined;
  /** An error has left the state half changed, so it must not be saved. */
  torn = false;
  readonly speed$ = new BehaviorSubject(USUAL_SPEED);
  readonly paused$ = new BehaviorSubject(true);
  readonly events$ = new Subject<FactoryEvent>();
  /** Time has passed. */
  readonly advanced$ = new Subject<void>();
  /** The player has changed something, or the run has ended. */
  readonly changed$ = new Subject<void>();
  private readonly save: Save;
  private readonly clock: Subscription;

  constructor(
    readonly plant: Plant,
    save: Save,
    frames$?: Observable<{ timestamp: number }>,
  ) {
    this.save = structuredClone(save);
    const { snapshot, plan, seed } = this.save;
    this.factory = snapshot ? resumeFactory(plant, snapshot) : equipFactory(plant, plan, seed);
    this.factory.onEvent = this.record;
    this.speed$.next(plant.level.lesson?.speed ?? USUAL_SPEED);
    const { speed$, paused$ } = this;
    this.clock = ticks({ stepMs: 1, speed$, paused$, frames$ }).subscribe((steps) => this.advance(steps * TICK_MS));
  }

  get phase(): Phase {
    if (!this.save.snapshot) return 'setup';
    return this.factory.state.result === null && this.fault === undefined ? 'running' : 'ended';
  }

  /** The draft during setup; afterwards, the plan as it now stands. */
  get plan(): Plan {
    return this.phase === 'setup' ? this.save.plan : currentPlan(this.factory);
  }

  get openingPlan(): Plan {
    return this.save.plan;
  }

  /** The attempt's id. */
  get id(): string {
    return this.save.id;
  }

  /** Its commands grow as the player decides. */
  get script(): Script {
    return this.save;
  }

  get estimates(): readonly GivenEstimate[] {
    return this.save.estimates;
  }

  /** Oldest first. */
  get log(): readonly FactoryEvent[] {
    return this.save.log;
  }

  private readonly record = (event: FactoryEvent): void => {
    if (this.save.log.push(event) > 4 * LOG_LENGTH) this.save.log = trimmed(this.save.log);
    if (event.kind === 'decided') this.save.commands.push(event.command);
    this.events$.next(event);
  };

  /** Replaces the draft. The plan must be within the level's limits. */
  draft(plan: Plan): void {
    this.save.plan = plan;
    this.factory = equipFactory(this.plant, plan, this.save.seed);
    this.changed$.next();
  }

  /** Only before the run. */
  estimate(estimates: GivenEstimate[]): void {
    if (this.phase !== 'setup') return;
    this.save.estimates = estimates;
    this.changed$.next();
  }

  /** Returns why not, if the decision is refused. */
  decide(decision: Decision): string | undefined {
    const fixed = fixedRefusal(this.factory, decision);
    if (fixed !== undefined) return fixed;
    if (this.phase === 'setup') {
      // In a draft, letting go is free and a purchase may be half filled in; only limits and cash stand in the way.
      const limited = decision.kind === 'hire' || decision.kind === 'buy';
      const refusal = limited ? refusalOf(this.factory, decision) : undefined;
      if (refusal === undefined) this.draft(revisePlan(this.save.plan, decision));
      return refusal;
    }
    const refusal = this.fault ?? decide(this.factory, decision);
    if (this.phase === 'ended') this.pause();
    else this.changed$.next();
    return refusal;
  }

  /** `seed` takes the place of the attempt's own luck. */
  start(seed: number = this.save.seed): void {
    if (this.phase !== 'setup') return;
    this.save.seed = seed;
    this.factory = openFactory(this.plant, this.save.plan, this.save.seed, this.record);
    this.save.snapshot = this.factory.state;
    this.save.rules = [RULES_VERSION];
    this.resume();
  }

  resume(): void {
    if (this.phase === 'running' && !this.save.rules.includes(RULES_VERSION)) this.save.rules.push(RULES_VERSION);
    this.paused$.next(this.phase !== 'running');
    this.changed$.next();
  }

  pause(): void {
    this.rushing = false;
    this.paused$.next(true);
    this.changed$.next();
  }

  togglePause(): void {
    if (this.paused$.value) this.resume();
    else this.pause();
  }

  shiftSpeed(steps: number): void {
    this.rushing = false;
    this.speed$.next(SPEEDS[SPEEDS.indexOf(this.speed$.value) + steps] ?? this.speed$.value);
    this.changed$.next();
  }

  runToEnd(): void {
    this.rushing = this.phase === 'running';
    this.resume();
  }

  private advance(ms: number): void {
    const { state } = this.factory;
    const until = this.rushing ? Infinity : state.now + ms;
    const stopAt = performance.now() + FRAME_BUDGET_MS;
    try {
      for (let instants = 1; state.result === null && state.now < until; instants++) {
        advanceOneInstant(this.factory, until);
        if (instants % 256 === 0 && performance.now() > stopAt) break;
      }
    } catch (error) {
      if (!(error instanceof RunawayError)) {
        this.torn = true;
        this.close();
        throw error;
      }
      this.fault = error.message;
    }
    this.advanced$.next();
    if (this.phase === 'ended') this.pause();
  }

  /** A copy, which later ticks leave alone while it is being written. */
  toSave(): Save {
    return structuredClone({ ...this.save, log: trimmed(this.save.log) });
  }

  toAttempt(): Attempt {
    const { id, levelHash, rules, seed, plan, commands, estimates } = this.save;
    const report = reportOn(this.factory);
    return { format: ATTEMPT_FORMAT, id, levelHash, rules, seed, plan, commands, estimates, report, answers: [] };
  }

  close(): void {
    this.clock.unsubscribe();
  }
}

/** The save of an attempt that is still to be set up, with luck of its own. */
export function newSave(levelHash: string, plan: Plan): Save {
  const [id, seed] = [randomId(16), randomSeed()];
  return {
    format: SAVE_FORMAT,
    id,
    levelHash,
    rules: [],
    seed,
    plan,
    commands: [],
    estimates: [],
    snapshot: null,
    log: [],
  };
}
