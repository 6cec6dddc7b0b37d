import { BehaviorSubject, Subject } from 'rxjs';
import { expect, test } from 'vitest';
import type { Roll } from '../../../src/games/ladders/model/match';
import type { Options } from '../../../src/games/ladders/model/options';
import type { Player } from '../../../src/games/ladders/model/records';
import { Director } from '../../../src/games/ladders/ui/director';
import { newSave } from '../../../src/games/ladders/ui/keeping';
import { LocalTable } from '../../../src/games/ladders/ui/local-table';
import type { Table, TableState } from '../../../src/games/ladders/ui/table';
import { aRoll, aSetup, playOut } from './players';

function watch(table: Table, calm = false) {
  const frames$ = new Subject<{ timestamp: number }>();
  const director = new Director(table, { calm: () => calm, frames$ });
  const sounds: string[] = [];
  director.sounds$.subscribe((sound) => sounds.push(sound));
  let timestamp = 0;
  const run = (ms: number) => {
    for (const end = timestamp + ms; timestamp < end;) frames$.next({ timestamp: (timestamp += 20) });
  };
  return { director, frames$, sounds, run };
}

/** A table whose log moves on only when the test says so, as over a network. */
function distantTable(options: Partial<Options>) {
  const state$ = new BehaviorSubject<TableState>({
    setup: aSetup(options),
    names: ['Ada', 'Bo'],
    moves: [],
    mine: [0],
  });
  const sent: Roll[] = [];
  const change = (part: Partial<TableState>) => state$.next({ ...state$.value, ...part });
  const table: Table = { state$, roll: () => change({ dice: [3, 5] }), play: (_, move) => sent.push(move) };
  return { table, sent, change };
}

function localTable(...bots: Player['bot'][]) {
  const save = newSave(
    aSetup().options,
    bots.map((bot, seat) => ({ name: `P${seat}`, bot })),
    0,
  );
  return new LocalTable({ ...save, luck: 1, setup: { ...save.setup, seed: 1 } }, () => {});
}

test('a move is shown hop by hop, with its sounds and words, and then no more frames are asked for', () => {
  const { table, change } = distantTable({ mode: 'classic' });
  const { director, frames$, sounds, run } = watch(table);
  expect(frames$.observed).toBe(false);
  change({ moves: [aRoll(0, 3)] });
  run(700);
  expect(director.shot.motion).toEqual({ kind: 'hop', seat: 0, from: 0, to: 1 });
  run(2000);
  expect(sounds).toEqual(['dice', 'hop', 'hop', 'hop', 'climb']);
  expect(director.log).toEqual(['Ada rolled 3 and moved to 3. Up a ladder to 15!']);
  expect([director.canRoll, frames$.observed]).toEqual([false, false]);
});

test.each(['classic', 'tactics'] as const)(
  'in %s, pressing twice sends one move, which is sent again only after trouble',
  (mode) => {
    const { table, sent, change } = distantTable({ mode });
    const { director } = watch(table, true);
    const press = () => {
      director.roll();
      director.choose({ pick: 0, nudge: 0 });
    };
    press();
    press();
    expect(sent).toEqual([aRoll(0, 3, { dice: [3, 5] })]);
    change({ obstacle: 'No connection.' });
    press();
    expect(sent).toHaveLength(1);
    change({ obstacle: undefined });
    press();
    expect(sent).toEqual([sent[0], sent[0]]);
  },
);

test('a long backlog, or a log that has changed, is jumped to', () => {
  const { table, change } = distantTable({ size: 100 });
  const { director } = watch(table);
  const { moves, match } = playOut(aSetup({ size: 100 }), ['best', 'best']);
  change({ moves });
  expect([director.busy, director.shot.match, director.log.length]).toEqual([false, match, moves.length]);
  change({ moves: [aRoll(0, 1)] });
  expect([director.busy, director.shot.match.moves]).toEqual([false, 1]);
});

test('a bot waits for the screen and for a pause, and Roll works only on a person’s turn', () => {
  const table = localTable(null, 'best');
  const { director, frames$, run } = watch(table);
  director.roll();
  director.choose(director.prospects[0]);
  director.hold(true);
  run(9000);
  expect([table.save.moves.length, frames$.observed]).toEqual([1, false]);
  director.hold(false);
  director.hurry();
  director.roll();
  expect([table.save.moves.length, director.state.dice]).toEqual([1, undefined]);
  run(9000);
  expect([table.save.moves.length, director.canRoll]).toEqual([2, true]);
});

test.each([false, true])('bots alone play to the end, with reduced motion %s', (calm) => {
  const { director, frames$, sounds, run } = watch(localTable('best', 'random', 'careful', 'furthest'), calm);
  run(200_000);
  expect([director.shot.match.winner !== undefined, sounds.at(-1), frames$.observed]).toEqual([true, 'win', false]);
});

test('a reload gives the same dice', () => {
  const [first, second] = [localTable(null, null), localTable(null, null)];
  for (const table of [first, second]) table.roll(0);
  expect(first.state$.value.dice).toHaveLength(2);
  expect(second.state$.value.dice).toEqual(first.state$.value.dice);
});
