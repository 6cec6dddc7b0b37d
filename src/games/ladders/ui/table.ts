/** What the board screen needs of a match, whether it is played on this PC or online. */
import type { Observable } from 'rxjs';
import type { Dice, Move, Roll } from '../model/match';
import type { Setup } from '../model/options';

export interface TableState {
  setup: Setup;
  /** By seat. */
  names: readonly string[];
  /** The whole log. The screen animates what is added, and jumps to the end of any other change. */
  moves: readonly Move[];
  /** The seats that are played at this screen. */
  mine: readonly number[];
  /** Rolled by the seat in turn, if it is one of mine, and not yet played. */
  dice?: Dice | undefined;
  /** Why no move can be made just now, such as a lost connection. */
  obstacle?: string | undefined;
}

/** `at` is the length of the log that the player was looking at. A table ignores a call whose `at` is out of date. */
export interface Table {
  /** Gives the present state at once. */
  readonly state$: Observable<TableState>;
  /** Puts the dice in the state. Asked again, it gives the same dice. */
  roll(at: number): void;
  /** Adds the move to the log, and takes the dice out of the state. Asked again, it adds nothing. */
  play(at: number, move: Roll): void;
  /** The screen has shown every move and is not paused, so a bot may take its turn. */
  shown?(at: number): void;
}
