/** Follows a table, and shows its moves one by one. It asks for frames only while it has something to show. */
import { BehaviorSubject, Subject, type Observable, type Subscription } from 'rxjs';
import type { SoundEffect } from '../../../kit/ports';
import { frameGaps, pausedBy } from '../../../kit/ticks';
import { choicesOf, type Prospect } from '../model/choices';
import { NO_CHOICE, openMatch, type Choice, type Match, type Move } from '../model/match';
import { play } from '../model/rules';
import { scriptOf, tumbleShot, type Shot } from './script';
import type { Table, TableState } from './table';

/** With more moves than this waiting to be shown, it jumps to the last. */
const LONGEST_BACKLOG = 8;
/** Real milliseconds before a bot's turn. */
const THINKING_MS = 600;

export interface Surroundings {
  /** Motion is to be reduced. */
  calm: () => boolean;
  frames$?: Observable<{ timestamp: number }>;
}

function keyOf(move: Move): string {
  return [move.kind, move.seat, ...(move.kind === 'roll' ? [...move.dice, move.pick, move.nudge] : [])].join();
}

export class Director {
  /** Something other than the progress of a motion has changed. */
  readonly changed$ = new Subject<void>();
  readonly moved$ = new Subject<void>();
  readonly sounds$ = new Subject<SoundEffect>();
  /** Each move, once it has been shown. */
  readonly closed$ = new Subject<Shot>();
  state!: TableState;
  shot!: Shot;
  /** The words of each move that has been shown. */
  log: string[] = [];
  held = false;
  /** After every move in the table's log. */
  private latest!: Match;
  private waiting: Shot[] = [];
  private shotMs = 0;
  /** For each of these, the last move for which it has been done. */
  private done = { tumble: -1, commit: -1, think: -1 };
  private readonly resting$ = new BehaviorSubject(true);
  private readonly subscription: Subscription;

  constructor(
    private readonly table: Table,
    private readonly surroundings: Surroundings,
  ) {
    this.subscription = frameGaps(surroundings.frames$)
      .pipe(pausedBy(this.resting$))
      .subscribe((ms) => this.advance(ms));
    this.subscription.add(table.state$.subscribe((state) => this.follow(state)));
  }

  get busy(): boolean {
    return this.waiting.length > 0;
  }

  /** How far the shot has got, from 0 to 1. */
  get share(): number {
    return this.shot.ms > 0 ? this.shotMs / this.shot.ms : 0;
  }

  get canRoll(): boolean {
    return this.mayMove && !this.busy && !this.state.dice;
  }

  get prospects(): Prospect[] {
    const { dice, setup } = this.state;
    const choosing = dice && setup.options.mode === 'tactics' && this.mayMove && this.shot.match === this.latest;
    return choosing ? choicesOf(this.latest, dice) : [];
  }

  roll(): void {
    if (this.canRoll) this.table.roll(this.latest.moves);
  }

  choose({ pick, nudge }: Choice): void {
    const { dice } = this.state;
    if (!dice || !this.mayMove) return;
    const at = (this.done.commit = this.latest.moves);
    this.changed$.next();
    this.table.play(at, { kind: 'roll', seat: this.latest.turn, dice, pick, nudge });
  }

  /** Goes straight to the end of all that is waiting to be shown. */
  hurry(): void {
    if (!this.held) this.advance(Infinity);
  }

  /** What Space does. */
  goOn(): void {
    if (this.busy) this.hurry();
    else this.roll();
  }

  hold(held: boolean): void {
    this.held = held;
    this.carryOn();
  }

  close(): void {
    this.subscription.unsubscribe();
  }

  private get mayMove(): boolean {
    const { winner, turn, moves } = this.latest;
    const { mine, obstacle } = this.state;
    return winner === undefined && mine.includes(turn) && !obstacle && !this.held && this.done.commit !== moves;
  }

  private follow(state: TableState): void {
    const before = this.state as TableState | undefined;
    this.state = state;
    const goesOn =
      before?.setup.seed === state.setup.seed &&
      state.moves.length - this.log.length <= LONGEST_BACKLOG &&
      before.moves.every((move, at) => at < state.moves.length && keyOf(move) === keyOf(state.moves[at]));
    if (!goesOn) this.jump();
    if (before?.obstacle && !state.obstacle) this.done.commit = -1;
    for (const move of state.moves.slice(this.latest.moves)) {
      if (move.kind === 'roll') this.tumble(move.dice);
      this.waiting.push(...this.take(move));
    }
    if (state.dice) this.tumble(state.dice);
    this.carryOn();
  }

  private take(move: Move): Shot[] {
    const before = this.latest;
    const played = play(before, move);
    if (played.refusal !== undefined) return [];
    this.latest = played.match;
    return scriptOf(before, move, played, this.state);
  }

  private jump(): void {
    this.latest = openMatch(this.state.setup);
    const closes = this.state.moves.flatMap((move) => this.take(move).slice(-1));
    this.shot = closes.at(-1) ?? { ms: 0, match: this.latest, thrown: undefined, words: '' };
    this.log = closes.map(({ words }) => words);
    this.waiting = [];
    this.shotMs = 0;
    this.done = { tumble: -1, commit: -1, think: -1 };
  }

  private tumble(dice: NonNullable<TableState['dice']>): void {
    if (this.done.tumble === this.latest.moves) return;
    this.done.tumble = this.latest.moves;
    this.waiting.push(tumbleShot(this.latest, dice, (this.waiting.at(-1) ?? this.shot).words));
  }

  private carryOn(): void {
    this.advance(0);
    this.changed$.next();
    if (this.state.setup.options.mode !== 'tactics') this.choose(NO_CHOICE);
  }

  /** The first of those waiting is the shot on screen, and the last stays there once it is over. */
  private advance(ms: number): void {
    const [before, wasBusy] = [this.shot, this.busy];
    let sound: SoundEffect | undefined;
    this.shotMs += ms;
    for (let [next] = this.waiting; this.busy; [next] = this.waiting) {
      if (next !== this.shot) sound = next.sound ?? sound;
      this.shot = next;
      const length = this.surroundings.calm() && !next.lingers ? 0 : next.ms;
      if (this.shotMs < length) break;
      this.shotMs -= length;
      this.waiting.shift();
      if (!next.closes) continue;
      this.log = [...this.log, next.words];
      this.closed$.next(next);
    }
    if (!this.busy) this.shotMs = 0;
    if (sound) this.sounds$.next(sound);
    if (this.shot !== before || this.busy !== wasBusy) this.changed$.next();
    if (ms > 0 && (this.shot.motion || this.shot !== before)) this.moved$.next();
    if (!this.busy) this.promptBot();
    this.resting$.next(this.held || !this.busy);
  }

  private promptBot(): void {
    const { moves, turn, winner } = this.latest;
    if (!this.table.shown || winner !== undefined || this.state.mine.includes(turn) || this.held) return;
    if (this.done.think === moves) return this.table.shown(moves);
    this.done.think = moves;
    const { match, thrown, words } = this.shot;
    this.waiting.push({ ms: THINKING_MS, lingers: true, match, thrown, words });
  }
}
