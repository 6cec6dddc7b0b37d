/** A match on this PC, between people and bots. */
import { BehaviorSubject } from 'rxjs';
import { between } from '../../../kit/chance';
import { openStream, type Stream } from '../../../kit/random';
import { botChoice } from '../model/bots';
import type { Dice, Match, Roll } from '../model/match';
import type { Save } from '../model/records';
import { play, replay } from '../model/rules';
import type { Table, TableState } from './table';

export class LocalTable implements Table {
  readonly state$: BehaviorSubject<TableState>;
  private match: Match;

  /** `onMove` is called after each move, before it is shown. */
  constructor(
    public save: Save,
    private readonly onMove: (save: Save, match: Match) => void,
  ) {
    const { setup, players, moves } = save;
    this.match = replay(setup, moves).match;
    const mine = players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
    this.state$ = new BehaviorSubject<TableState>({ setup, names: players.map(({ name }) => name), moves, mine });
  }

  roll(at: number): void {
    if (at === this.match.moves) this.state$.next({ ...this.state$.value, dice: this.throwDice().dice });
  }

  play(at: number, move: Roll): void {
    const played = play(this.match, move);
    if (at !== this.match.moves || played.refusal !== undefined) return;
    this.match = played.match;
    this.save = { ...this.save, moves: [...this.save.moves, move] };
    this.onMove(this.save, this.match);
    this.state$.next({ ...this.state$.value, moves: this.save.moves, dice: undefined });
  }

  shown(at: number): void {
    const seat = this.match.turn;
    const { bot } = this.save.players[seat];
    const { dice, luck } = this.throwDice();
    if (bot) this.play(at, { kind: 'roll', seat, dice, ...botChoice(bot, this.match, dice, luck) });
  }

  private throwDice(): { dice: Dice; luck: Stream } {
    const luck = openStream(this.save.luck, 'dice', this.match.moves);
    return { dice: [between(luck, 1, 6), between(luck, 1, 6)], luck };
  }
}
