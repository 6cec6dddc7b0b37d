/** One player's seat at a table that has started, as the board screen needs it. */
import { BehaviorSubject } from 'rxjs';
import { messageOf } from '../../../../kit/message-of';
import { nameAt, type OnlineTable } from '../../../../kit/table';
import type { Tables } from '../../../../kit/tables';
import type { Dice, Move, Roll } from '../../model/match';
import { audit, entryFor, type Audit } from '../../model/online/audit';
import { diceOf } from '../../model/online/terms';
import type { Options } from '../../model/options';
import type { Table, TableState } from '../table';

export interface SeatState extends TableState {
  table: OnlineTable;
  audited: Audit;
  /** Why the player's last roll or move failed. It stands until they try again, or the game moves on. */
  problem: string | undefined;
}

/** What this screen has done since the log last grew. */
interface Turn {
  rolling?: boolean;
  dice?: Dice;
  sent?: boolean;
  problem?: string;
}

export class OnlineSeat implements Table {
  readonly state$: BehaviorSubject<SeatState>;
  readonly seat: number;
  private audited: Audit;
  private turn: Turn = {};
  private connected = true;

  constructor(
    private readonly tables: Tables,
    private table: OnlineTable,
    private readonly options: Options,
  ) {
    this.seat = table.players.indexOf(tables.uid);
    this.audited = audit(table, options);
    this.state$ = new BehaviorSubject(this.state());
  }

  hear(table: OnlineTable, connected: boolean): void {
    if (table.log.length !== this.table.log.length) this.turn = {};
    if (table !== this.table) this.audited = audit(table, this.options);
    this.table = table;
    this.connected = connected;
    this.state$.next(this.state());
  }

  /** The dice are settled by the player's next link, so rolling writes nothing, and a reload shows the same ones. */
  roll(at: number): void {
    if (!this.mayAct(at) || this.turn.rolling) return;
    const turn = Object.assign(this.turn, { rolling: true });
    this.tables.nextMix(this.table).then(
      (mix) => this.note(turn, { dice: diceOf(mix) }),
      (error: unknown) => this.note(turn, { rolling: false, problem: messageOf(error) }),
    );
  }

  play(at: number, move: Roll): void {
    if (!this.mayAct(at) || this.turn.sent) return;
    const turn = Object.assign(this.turn, { sent: true });
    this.write(move).catch((error: unknown) => this.note(turn, { sent: false, problem: messageOf(error) }));
  }

  tryAgain(): void {
    this.note(this.turn, { problem: undefined });
  }

  /** Also for skipping or dropping whoever has the turn, and for giving up. */
  async write(move: Move): Promise<void> {
    await this.tables.add(this.table, ...entryFor(this.audited.match, move, this.seat));
  }

  private mayAct(at: number): boolean {
    const { match, ended } = this.audited;
    return !ended && at === match.moves && match.turn === this.seat;
  }

  private note(turn: Turn, change: Turn): void {
    Object.assign(turn, change);
    this.state$.next(this.state());
  }

  private state(): SeatState {
    const { table, audited } = this;
    const { dice, problem } = this.turn;
    const stopped = audited.ended && audited.match.winner === undefined;
    const cutOff = !this.connected || problem !== undefined;
    return {
      setup: audited.setup,
      names: table.players.map((uid) => nameAt(table, uid)),
      moves: audited.moves,
      mine: [this.seat],
      dice,
      obstacle: stopped ? 'This match has stopped.' : cutOff ? 'No move can be sent just now.' : undefined,
      table,
      audited,
      problem,
    };
  }
}
