/** What a two-player game of Snakes and Ladders costs of the free plan: real clients and rules on the emulators. */
import { tap, type Subscription } from 'rxjs';
import { Seat } from '../scripts/classroom/seat';
import { joinClass } from '../src/cloud/classes/student/joining';
import { createClass } from '../src/cloud/classes/teacher/classes';
import { Listening } from '../src/cloud/listening';
import { LEAVING, START } from '../src/cloud/mirror/rounds';
import { openTables } from '../src/cloud/tables/tables';
import { botChoice } from '../src/games/ladders/model/bots';
import { openMatch } from '../src/games/ladders/model/match';
import { diceOf, termsText } from '../src/games/ladders/model/online/terms';
import { DEFAULT_OPTIONS, MODES, type Options } from '../src/games/ladders/model/options';
import { play } from '../src/games/ladders/model/rules';
import { keepResult } from '../src/games/ladders/ui/online/record';
import { linkBefore } from '../src/kit/hash-chain';
import { openStream } from '../src/kit/random';
import type { OnlineTable } from '../src/kit/table';
import type { Tables } from '../src/kit/tables';
import { gameProgress } from '../src/progress/game-progress';
import { aClock } from '../tests/cloud/clock';
import { aSchool, aUser, anEmail, setInConsole } from '../tests/cloud/emulators';
import { aProxy } from '../tests/cloud/proxy';
import { playOut } from '../tests/cloud/tables/bot';
import { until } from '../tests/cloud/tables/players';
import { ruleLookUps } from './cloud-bill';

export const MOST_WRITES = 100;
export const MOST_READS = 250;
/** The largest class that is listed whole when a host invites. */
const CLASS_SIZE = 40;

export interface GameBill {
  moves: number;
  /** Deletes too, though they have a quota of their own. */
  writes: number;
  /** By requests, by listeners and by the rules. */
  reads: number;
}

export interface ModeBill {
  options: Options;
  /** Played on the emulators. */
  games: GameBill[];
  /** Of many more games, played by the model alone, and priced by what the games above cost. */
  modelled: { games: number; mean: GameBill; percentile99: GameBill; worst: GameBill; overBudget: number };
}

/** Each document that a listener is sent, or one if it finds none. A change of chat costs the rules' look-up again. */
function countHearing(): { reads: number } {
  const counted = { reads: 0 };
  // oxlint-disable-next-line typescript/unbound-method
  const { hear } = Listening.prototype;
  Listening.prototype.hear = function (this: Listening, path, only) {
    let before: Set<object> | undefined;
    return hear.call(this, path, only).pipe(
      tap((found) => {
        if (!found) return;
        const fresh = found.filter((one) => !before?.has(one)).length;
        counted.reads += Math.max(fresh, before?.size === found.length ? 0 : 1);
        if (before && path.endsWith('/chat')) counted.reads++;
        before = new Set(found);
      }),
    );
  };
  return counted;
}

/** As the list of tables does when it opens. */
async function visitHall(tables: Tables): Promise<OnlineTable[]> {
  return (await Promise.all([until(tables.mine()), tables.chat.muted()]))[0];
}

/** From the lobby to leaving the table, with a line of chat, and the result sent to the account and the class. */
async function sitThrough({ session, mirror }: Seat, tables: Tables, table: OnlineTable): Promise<number> {
  const openChat = async (): Promise<Subscription> => (
    await tables.chat.isOpen(table),
    tables.chat.lines(table.code).subscribe()
  );
  // The lobby and the board each open the chat.
  await Promise.all([tables.chat.isOpen(table), until(tables.chat.lines(table.code))]);
  const chat = await openChat();
  // The board looks once for the player's other tables.
  await until(tables.mine());
  await tables.chat.say(table, 'Good luck');
  const { table: last, audited } = await playOut(tables, table.code, 2, 'random');
  chat.unsubscribe();
  await keepResult(gameProgress(session.store, session.profile, 'ladders'), last, audited, tables.uid);
  await mirror.run(LEAVING);
  return last.log.length;
}

async function playGame(seats: Seat[], classId: string, options: Options): Promise<number> {
  const [host, guest] = seats.map(({ session }) => openTables(session, 'ladders'));
  await Promise.all([host, guest].map(visitHall));
  const code = await host.host({ terms: termsText(options), class: classId, patience: 60 });
  const { people } = await host.classmates(classId, '');
  await host.invite(
    (await until(host.watch(code)))!,
    people.find(({ uid }) => uid === guest.uid)!,
  );
  // Each fresh listener here stands for one that stays open and is sent a change.
  await until(host.watch(code));
  const [invitation] = await visitHall(guest);
  await guest.join(invitation);
  await until(guest.mine());
  const [moves] = await Promise.all([host, guest].map((tables, seat) => sitThrough(seats[seat], tables, invitation)));
  for (const tables of [host, guest]) {
    await tables.quit((await visitHall(tables))[0]);
    await until(tables.mine());
  }
  return moves;
}

/** Between two who choose at random, whose games of Tactics are the longest. */
function movesInGame(options: Options, seed: number): number {
  const luck = openStream(seed, 'bill');
  let match = openMatch({ options, seats: 2, seed, first: 0 });
  for (let mix = linkBefore(String(seed)); match.winner === undefined; mix = linkBefore(mix)) {
    const dice = diceOf(mix);
    const played = play(match, { kind: 'roll', seat: match.turn, dice, ...botChoice('random', match, dice, luck) });
    if (played.refusal !== undefined) throw new Error(played.refusal);
    match = played.match;
  }
  return match.moves;
}

/** A move is one write and two reads. The rest is taken from the dearest game that was played. */
function modelled(options: Options, played: GameBill[], games: number): ModeBill['modelled'] {
  const priced = (moves: number): GameBill => ({
    moves,
    writes: moves + Math.max(...played.map((game) => game.writes - game.moves)),
    reads: 2 * moves + Math.max(...played.map((game) => game.reads - 2 * game.moves)),
  });
  const lengths = Array.from({ length: games }, (_, seed) => movesInGame(options, seed)).sort((a, b) => a - b);
  return {
    games,
    mean: priced(Math.round(lengths.reduce((sum, moves) => sum + moves) / games)),
    percentile99: priced(lengths[Math.ceil(0.99 * games) - 1]),
    worst: priced(lengths[games - 1]),
    overBudget: lengths.map(priced).filter(({ writes, reads }) => writes > MOST_WRITES || reads > MOST_READS).length,
  };
}

/** For each mode on the small board, with and without the exact roll. */
export async function billForLadders(gamesEach: number = 3, modelledEach: number = 2000): Promise<ModeBill[]> {
  const school = await aSchool();
  const { id, code } = await createClass(await aUser(school, 'Teacher', { verified: true }), 'Operations');
  for (let student = 2; student < CLASS_SIZE; student++) {
    await setInConsole(school, `classes/${id}/members/${student}`, { name: { stringValue: `Student ${student}` } });
  }
  const [proxy, clock, hearing] = [await aProxy(school), aClock(), countHearing()];
  const seats = await Promise.all(
    ['Ada', 'Bo'].map((name) => Seat.take(proxy.school, clock, { email: anEmail(name), name })),
  );
  for (const { session, mirror } of seats) {
    // In Node, listeners speak gRPC, which the proxy does not.
    session.connection.settings = school;
    await joinClass(session, code);
    await mirror.run(START);
  }
  /** Since the last reading. */
  async function meter(): Promise<Omit<GameBill, 'moves'>> {
    const used = {
      writes: proxy.billed.writes,
      reads: proxy.billed.reads + hearing.reads + (await ruleLookUps(school)),
    };
    proxy.billed.writes = proxy.billed.reads = hearing.reads = 0;
    return used;
  }

  await meter();
  const played: Omit<ModeBill, 'modelled'>[] = [];
  for (const options of MODES.flatMap((mode) => [false, true].map((exact) => ({ ...DEFAULT_OPTIONS, mode, exact })))) {
    const games: GameBill[] = [];
    while (games.length < gamesEach) games.push({ moves: await playGame(seats, id, options), ...(await meter()) });
    played.push({ options, games });
  }
  await Promise.all(seats.map((seat) => seat.close()));
  proxy.close();
  // Last, since it holds up the process for longer than the proxy keeps a connection.
  return played.map(({ options, games }) => ({ options, games, modelled: modelled(options, games, modelledEach) }));
}
