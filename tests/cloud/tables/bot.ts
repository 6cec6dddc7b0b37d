/** A bot in a player's chair, behind the same seat that the board screen uses. */
import { botChoice, type BotLevel } from '../../../src/games/ladders/model/bots';
import { readTerms } from '../../../src/games/ladders/model/online/terms';
import { OnlineSeat, type SeatState } from '../../../src/games/ladders/ui/online/online-seat';
import { openStream } from '../../../src/kit/random';
import type { OnlineTable } from '../../../src/kit/table';
import type { Tables } from '../../../src/kit/tables';

/** Listens from the lobby to the end, and resolves to the last state. As host, it starts once the seats are filled. */
export function playOut(tables: Tables, code: string, seats: number, level: BotLevel = 'careful') {
  const luck = openStream(1, tables.uid);
  return new Promise<SeatState>((resolve, reject) => {
    let seat: OnlineSeat | undefined;
    function sit(table: OnlineTable) {
      const own = new OnlineSeat(tables, table, readTerms(table.terms)!);
      own.state$.subscribe((state) => {
        const { match, ended } = state.audited;
        if (ended || state.problem) listening.unsubscribe();
        if (state.problem) reject(new Error(state.problem));
        else if (ended) resolve(state);
        else if (!state.dice) own.roll(match.moves);
        else
          own.play(match.moves, {
            kind: 'roll',
            seat: own.seat,
            dice: state.dice,
            ...botChoice(level, match, state.dice, luck),
          });
      });
      return own;
    }
    const listening = tables.watch(code).subscribe((table) => {
      if (!table) reject(new Error(`Table ${code} has gone.`));
      else if (table.opening !== null) (seat ??= sit(table)).hear(table, true);
      else if (table.host === tables.uid && table.players.length === seats) tables.start(table).catch(reject);
    });
  });
}
