import { expect, test } from 'vitest';
import { termsText } from '../../../src/games/ladders/model/online/terms';
import { DEFAULT_OPTIONS, type Options } from '../../../src/games/ladders/model/options';
import { keepResult, onlineResults } from '../../../src/games/ladders/ui/online/record';
import { listingsOf } from '../../../src/games/ladders/ui/online/listing';
import { gameProgress } from '../../../src/progress/game-progress';
import { aSchool, onAnotherPc } from '../emulators';
import { playOut } from './bot';
import { TERMS, playerOn, somePlayers, until } from './players';

/** The rest are two-player games of Tactics, which are short. */
const UNUSUAL: [seats: number, Partial<Options>][] = [
  [2, { mode: 'classic' }],
  [2, { mode: 'shifting' }],
  [2, { wins: 2 }],
  [3, {}],
  [4, {}],
];

test('20 games at once stay consistent', async () => {
  const players = await somePlayers(await aSchool(), 'Ada', 'Bo', 'Cy', 'Di', 'Eve');
  const games = await Promise.all(
    Array.from({ length: 20 }, async (_, index) => {
      const [seats, options] = UNUSUAL[index] ?? [2, {}];
      const [host, ...guests] = Array.from({ length: seats }, (_, seat) => players[(index + seat) % players.length]);
      const code = await host.tables.host({ ...TERMS, terms: termsText({ ...DEFAULT_OPTIONS, ...options }) });
      for (const guest of guests) await guest.tables.join(await guest.look(code));
      return { code, host, seated: [host, ...guests] };
    }),
  );
  // Each seat has a PC of its own, as in a class. The emulator's stream stalls if many busy tables share it.
  const pcs = await Promise.all(
    games.map(({ seated }) => Promise.all(seated.map(({ session }) => onAnotherPc(session)))),
  );
  const endings = await Promise.all(
    games.map(({ code }, index) =>
      Promise.all(pcs[index].map((pc) => playOut(playerOn(pc).tables, code, pcs[index].length))),
    ),
  );

  const winners: string[] = [];
  for (const [index, views] of endings.entries()) {
    const stored = await games[index].host.look(games[index].code);
    const { audited } = views[0];
    for (const view of views) expect([view.table, view.audited]).toEqual([stored, audited]);
    expect([stored.stage, audited.fault, audited.moves.length]).toEqual(['over', undefined, stored.log.length]);
    winners.push(stored.players[audited.match.winner!]);
  }
  for (const player of players) {
    const { uid, tables, session } = player;
    const progress = gameProgress(session.store, session.profile, 'ladders');
    const listings = listingsOf(await until(tables.mine()), uid, []);
    for (const { table, audited } of [...listings, ...listings]) await keepResult(progress, table, audited!, uid);
    const results = await onlineResults(progress);
    expect(results).toHaveLength(games.filter(({ seated }) => seated.includes(player)).length);
    expect(results.filter(({ won }) => won)).toHaveLength(winners.filter((winner) => winner === uid).length);
  }
});
