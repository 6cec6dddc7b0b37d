import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restFrom } from '../../../src/games/ladders/model/board';
import { choicesOf } from '../../../src/games/ladders/model/choices';
import { openMatch, type Counter, type Match, type Move } from '../../../src/games/ladders/model/match';
import { MODES, SIZES, WINS_NEEDED, type Options } from '../../../src/games/ladders/model/options';
import { moveObstacle, play, replay } from '../../../src/games/ladders/model/rules';
import { aRoll, aSetup, after } from './players';

/** On a bare board, unless `rest` says otherwise. */
function aMatch(options: Partial<Options>, counters: Partial<Counter>[], rest: Partial<Match> = {}): Match {
  const match = openMatch(aSetup(options, { seats: counters.length }));
  return {
    ...match,
    layout: [],
    coming: [],
    counters: match.counters.map((each, seat) => ({ ...each, ...counters[seat] })),
    ...rest,
  };
}

const squares = ({ counters }: Match) => counters.map(({ square }) => square);

test('a counter climbs from a foot and slides from a head, and the other ends do nothing', () => {
  const layout = [
    { from: 3, to: 15 },
    { from: 17, to: 5 },
  ];
  const match = aMatch({ mode: 'classic' }, [{}, { square: 12 }], { layout });
  expect(squares(after(match, aRoll(0, 3), aRoll(1, 5)))).toEqual([15, 5]);
  expect(squares(after(match, aRoll(0, 5), aRoll(1, 3)))).toEqual([5, 15]);
});

test('an overshoot wins, unless the exact roll is needed', () => {
  const near = (exact: boolean) => aMatch({ mode: 'classic', exact }, [{ square: 28 }, {}]);
  expect(after(near(false), aRoll(0, 5)).winner).toBe(0);
  expect(after(near(true), aRoll(0, 5))).toMatchObject({ winner: undefined, turn: 1, counters: [{ square: 28 }, {}] });
  expect(after(near(true), aRoll(0, 2)).winner).toBe(0);
});

test('the board shifts only after the whole round, and carries whoever it moves onto', () => {
  const coming = [
    { from: 2, to: 14 },
    { from: 20, to: 9 },
  ];
  const match = aMatch({ mode: 'shifting' }, [{}, { square: 19 }, {}], { coming });
  expect(squares(after(match, aRoll(0, 2), aRoll(1, 1)))).toEqual([2, 20, 0]);
  const shifted = after(match, aRoll(0, 2), aRoll(1, 1), aRoll(2, 2));
  expect([squares(shifted), shifted.layout, shifted.round]).toEqual([[14, 9, 14], coming, 1]);
});

test('in Tactics either die may be taken, and a token changes it by one', () => {
  const match = aMatch({}, [{}, { tokens: 0 }]);
  const moved = after(match, aRoll(0, 1, { dice: [2, 6], pick: 1, nudge: 1 }));
  expect(moved.counters[0]).toMatchObject({ square: 7, tokens: 1 });
  const offered = (from: Match) => choicesOf(from, [1, 2]).map(({ steps, nudge }) => [steps, nudge]);
  expect(offered(match)).toEqual([
    [1, 0],
    [2, 0],
    [3, 1],
  ]);
  expect(offered(moved)).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

test.each([
  ['alone', { square: 20 }, 0],
  ['tokens', { square: 29, tokens: 1 }, 0],
  ['spare', { square: 26 }, 0],
  ['spare', { square: 29 }, 1],
  ['later', { square: 27 }, 1],
])('Tactics finishes the round, and is settled as "%s"', (margin, second, seat) => {
  const home = after(aMatch({}, [{ square: 27 }, second]), aRoll(0, 4));
  expect(home.winner).toBeUndefined();
  expect(play(home, aRoll(1, 4))).toMatchObject({
    match: { winner: seat },
    beats: [{ kind: 'hop' }, { kind: 'won', margin }],
  });
});

test('a match goes on to a fresh game, opened by the next seat, until someone has won enough', () => {
  const near = (wins: number) => aMatch({ mode: 'shifting', wins: 2 }, [{ square: 29, wins }, { square: 9 }]);
  const counters = [
    { square: 0, wins: 1 },
    { square: 0, wins: 0 },
  ];
  expect(after(near(0), aRoll(0, 1))).toMatchObject({ game: 1, round: 0, turn: 1, winner: undefined, counters });
  expect(after(near(1), aRoll(0, 1)).winner).toBe(0);
});

test('a drop passes the turn only if it was theirs, cannot win from home, and leaves the last seat the match', () => {
  const match = aMatch({ wins: 3 }, [{ square: 29 }, {}, {}]);
  const drop = (seat: number): Move => ({ kind: 'drop', seat });
  expect([after(match, drop(0)).turn, after(match, drop(1)).turn]).toEqual([1, 0]);
  expect(after(match, aRoll(0, 1), drop(0), aRoll(1, 1), aRoll(2, 1))).toMatchObject({ game: 0, round: 1, turn: 1 });
  expect(after(match, drop(2), drop(0)).winner).toBe(1);
});

test.each<[string, Match, Move]>([
  ['not that player’s turn', aMatch({}, [{}, {}]), aRoll(1, 3)],
  ['not that player’s turn', aMatch({}, [{}, {}]), { kind: 'skip', seat: 1 }],
  ['no such seat', aMatch({}, [{}, {}]), { kind: 'drop', seat: 2 }],
  ['has left', aMatch({}, [{}, {}, { dropped: true }]), { kind: 'drop', seat: 2 }],
  ['1 to 6', aMatch({}, [{}, {}]), aRoll(0, 7)],
  ['1 to 6', aMatch({}, [{}, {}]), aRoll(0, 2.5)],
  ['Only Tactics', aMatch({ mode: 'classic' }, [{}, {}]), aRoll(0, 3, { pick: 1 })],
  ['only two dice', aMatch({}, [{}, {}]), aRoll(0, 3, { pick: 2 as 1 })],
  ['by one', aMatch({}, [{}, {}]), aRoll(0, 3, { nudge: 2 as 1 })],
  ['no token', aMatch({}, [{ tokens: 0 }, {}]), aRoll(0, 3, { nudge: 1 })],
  ['at least one', aMatch({}, [{}, {}]), aRoll(0, 1, { nudge: -1 })],
  ['is over', aMatch({}, [{}, {}], { winner: 1 }), aRoll(0, 3)],
])('a bad move is refused with a reason: %s', (reason, match, move) => {
  expect(play(match, move).refusal).toContain(reason);
});

test('a replay stops at the first move that does not follow', () => {
  const { match, refusal } = replay(aSetup(), [aRoll(0, 1), aRoll(0, 2), aRoll(1, 3)]);
  expect([match.moves, refusal]).toEqual([1, 'It is not that player’s turn.']);
});

test('in any match, turns go round in order, offers come true, nobody rests on a jump, and the log gives the same match', () => {
  const options = fc.record({
    mode: fc.constantFrom(...MODES),
    size: fc.constantFrom(...SIZES),
    exact: fc.boolean(),
    wins: fc.constantFrom(...WINS_NEEDED),
  });
  const die = fc.integer({ min: 1, max: 6 });
  const whims = fc.array(fc.tuple(die, die, fc.nat(59)), { minLength: 80, maxLength: 80 });
  const property = fc.property(
    options,
    fc.integer({ min: 2, max: 4 }),
    fc.nat(),
    whims,
    (agreed, seats, seed, draws) => {
      const setup = aSetup(agreed, { seats, seed, first: seed % seats });
      const moves: Move[] = [];
      let match = openMatch(setup);
      for (const [a, b, whim] of draws) {
        const { turn, round, game } = match;
        const offers = choicesOf(match, [a, b]);
        const offer = offers[whim % offers.length];
        const roll = aRoll(turn, a, { dice: [a, b], pick: offer.pick, nudge: offer.nudge });
        const move: Move =
          whim === 30 ? { kind: 'drop', seat: a % seats } : whim > 55 ? { kind: 'skip', seat: turn } : roll;
        if (move.kind === 'drop' && moveObstacle(match, move)) continue;
        moves.push(move);
        match = after(match, move);
        if (match.winner !== undefined) break;
        const next = [1, 2, 3].map((on) => (turn + on) % seats).find((seat) => !match.counters[seat].dropped);
        expect(match.turn).toBe(move.seat === turn ? next : turn);
        if (move === roll && match.game === game)
          expect(squares(match)[turn]).toBe(match.round > round ? offer.carriedTo : offer.rests);
        const { counters, layout } = match;
        expect(counters.some(({ square, dropped }) => !dropped && restFrom(layout, square) !== square)).toBe(false);
      }
      expect(replay(setup, moves).match).toEqual(match);
    },
  );
  fc.assert(property, { seed: 8, numRuns: 120 });
});
