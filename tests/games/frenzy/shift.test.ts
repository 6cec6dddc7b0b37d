import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clutterOf, isClean, joins } from '../../../src/games/frenzy/model/room';
import {
  cashOf,
  perfectShift,
  playOut,
  rightAnswer,
  starsFor,
  targetsFrom,
  workInProcess,
} from '../../../src/games/frenzy/model/score';
import {
  ROOM_COUNTS,
  TRIAL_MS,
  answer,
  chooseRoom,
  clockLeft,
  goOn,
  look,
  openPractice,
  openShift,
  runFactory,
  type Shift,
} from '../../../src/games/frenzy/model/shift';
import type { Answer } from '../../../src/games/frenzy/model/trial';
import { mean, playerOf, seeds } from './players';

const aShift = (seed: number, timed = false, rooms = 3) => openShift(seed, { rooms, timed });
const roomOf = (shift: Shift) => shift.railway.rooms[shift.room];

/** Shifts whose first figure is of the kind asked for. */
const opening = (present: boolean) =>
  seeds(40)
    .map((seed) => aShift(seed))
    .filter(({ figure }) => (figure.missing === null) === present);

const moves = fc.array(
  fc.record({
    given: fc.constantFrom<Answer | 'right'>('yes', 'no', 'none', 'right', 'right', 'right'),
    room: fc.nat(4),
    looks: fc.array(fc.nat(9000), { maxLength: 4 }),
  }),
  { minLength: 50, maxLength: 50 },
);
type Moves = typeof moves extends fc.Arbitrary<infer Value> ? Value : never;

function play(shift: Shift, script: Moves, afterAnswer: (shift: Shift) => void = () => undefined) {
  for (const { given, room, looks } of script) {
    const dirty = [...shift.railway.rooms.keys()].filter((index) => !isClean(shift.railway.rooms[index]));
    if (shift.phase === 'choosing') chooseRoom(shift, dirty[room % dirty.length]);
    if (shift.phase !== 'looking') break;
    for (const ms of looks) look(shift, ms);
    answer(shift, given === 'right' ? rightAnswer(shift) : given);
    afterAnswer(shift);
    goOn(shift);
  }
  runFactory(shift, Infinity);
  return shift;
}

test('after any answers the true route stands, four tracks are unbuilt, and every train is on a track that it may use', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(...ROOM_COUNTS), moves, (seed, count, script) => {
      const shift = aShift(seed, false, count);
      const routes = () =>
        JSON.stringify(
          shift.railway.rooms.map(({ tracks }) =>
            tracks.filter(({ onRoute, built }) => onRoute && built).map(({ from, to }) => [from, to]),
          ),
        );
      const before = routes();
      play(shift, script, ({ railway: { rooms, trains } }) => {
        const lawful = trains.every(
          ({ room, from, to }) =>
            from === to ||
            rooms[room].tracks.some(
              (track) => track.built && joins(track, from, to) && (!track.lit || track.from === from),
            ),
        );
        expect({
          routes: routes(),
          lawful,
          spare: rooms.every(({ tracks }) => tracks.filter(({ built }) => !built).length >= 4),
          lit: rooms.every((room) =>
            room.tracks.every(({ lit, onRoute }) => (isClean(room) ? lit === onRoute : !lit || onRoute)),
          ),
        }).toEqual({ routes: before, lawful: true, spare: true, lit: true });
      });
      expect([shift.phase, shift.factoryMs]).toEqual(['over', shift.trials * TRIAL_MS]);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('the result depends on the answers, and never on how long they took', () => {
  fc.assert(
    fc.property(fc.nat(), moves, (seed, script) => {
      const slow = play(aShift(seed), script);
      const quick = play(
        aShift(seed),
        script.map((move) => ({ ...move, looks: [] })),
      );
      expect([slow.railway, slow.shipped, cashOf(slow)]).toEqual([quick.railway, quick.shipped, cashOf(quick)]);
    }),
    { seed: 4, numRuns: 30 },
  );
});

describe('an answer', () => {
  test('of Yes to a present figure tears out its surplus and lights its part of the route, and nothing else', () => {
    for (const shift of opening(true)) {
      const after = roomOf(shift).tracks.map((track, index) =>
        shift.figure.tracks.includes(index)
          ? { ...track, built: track.onRoute, lit: track.onRoute, exposed: !track.onRoute }
          : { ...track },
      );
      answer(shift, 'yes');
      expect(roomOf(shift).tracks).toEqual(after);
    }
  });

  test('of Yes to an absent figure adds tracks, and stands the trains still for just the next trial', () => {
    for (const shift of opening(false)) {
      const clutter = clutterOf(roomOf(shift));
      answer(shift, 'yes');
      expect(clutterOf(roomOf(shift)) - clutter).toBeGreaterThanOrEqual(2);
      const trains = structuredClone(shift.railway.trains);
      goOn(shift);
      look(shift, 3000);
      answer(shift, 'no');
      expect(shift.railway.trains).toEqual(trains);
      goOn(shift);
      answer(shift, 'no');
      expect([shift.railway.now, shift.factoryMs]).toEqual([2 * TRIAL_MS, 3 * TRIAL_MS]);
    }
  });

  test.each(['no', 'none'] as const)('of "%s" changes no track', (given) => {
    for (const shift of [...opening(true), ...opening(false)]) {
      const tracks = () => roomOf(shift).tracks.map(({ built, lit }) => [built, lit]);
      const before = tracks();
      answer(shift, given);
      expect([tracks(), shift.railway.now]).toEqual([before, TRIAL_MS]);
    }
  });
});

test('with no clock, the trains rest when the trial’s time is spent, and the figure waits', () => {
  const shift = aShift(1);
  look(shift, 3_600_000);
  expect([shift.phase, shift.railway.now]).toEqual(['looking', TRIAL_MS]);
});

test('a room is chosen after four trials or once it is clean, and a clean one cannot be', () => {
  const shift = aShift(1);
  for (let trial = 1; trial <= 4; trial++) {
    answer(shift, 'no');
    goOn(shift);
    expect(shift.phase).toBe(trial < 4 ? 'looking' : 'choosing');
  }
  while (!isClean(roomOf(shift))) {
    chooseRoom(shift, 0);
    answer(shift, rightAnswer(shift));
    goOn(shift);
  }
  chooseRoom(shift, 0);
  expect(shift.phase).toBe('choosing');
  chooseRoom(shift, 2);
  expect([shift.phase, shift.room]).toEqual(['looking', 2]);
});

test('cleaning every room early ends the shift, and grants the time left', () => {
  const shift = playOut(aShift(1), rightAnswer);
  expect(shift.railway.rooms.every(isClean)).toBe(true);
  expect(shift.log.length).toBeLessThan(shift.trials);
  expect(shift.railway.now).toBe(shift.trials * TRIAL_MS);
  expect(shift.shipped.at(-1)).toBeGreaterThan((shift.trials - 1) * TRIAL_MS);
});

test('a timed trial runs out at 15 seconds, and a timed shift with its clock', () => {
  const shift = aShift(1, true);
  look(shift, 14_999);
  expect([shift.phase, clockLeft(shift)]).toEqual(['looking', 285_001]);
  look(shift, 200);
  expect(shift.log).toMatchObject([{ answer: 'none', responseMs: 15_000 }]);
  playOut(shift, () => (look(shift, 14_000), 'no'));
  expect(shift.log).toHaveLength(22);
  expect(shift.log.at(-1)).toMatchObject({ answer: 'none', responseMs: 5000 });
  expect(shift.factoryMs).toBe(22 * TRIAL_MS);
});

test('practice shows a present figure, then an absent one, and is not over before a third', () => {
  for (const seed of seeds(50)) {
    const { log } = playOut(openPractice(seed), rightAnswer);
    expect(log.slice(0, 2).map(({ present }) => present)).toEqual([true, false]);
    expect(log.length).toBeGreaterThanOrEqual(3);
  }
});

test('cash is $100 a product, and a share of that for each processor that a train has passed', () => {
  const shift = aShift(1);
  expect(cashOf(shift)).toBe(0);
  shift.shipped = [1, 2];
  Object.assign(shift.railway.trains[0], { room: 1, needs: 3 });
  Object.assign(shift.railway.trains[1], { room: 2, needs: 0 });
  expect([workInProcess(shift), cashOf(shift)]).toEqual([50 + 67, 317]);
});

test.each(ROOM_COUNTS)(
  'in %i rooms, a perfect player ships at least twice as much as Yes, No or guessing, and they seldom win',
  (rooms) => {
    const perfect = seeds(20).map((seed) => perfectShift({ seed, rooms }));
    const output = (shifts: Shift[]) => mean(shifts.map(({ shipped }) => shipped.length));
    for (const player of [() => 'yes' as const, () => 'no' as const, playerOf(0.5, rooms)]) {
      const shifts = perfect.map(({ seed }) => playOut(aShift(seed, false, rooms), player));
      expect(output(perfect) / output(shifts)).toBeGreaterThanOrEqual(2);
      expect(
        shifts.filter((shift, at) => starsFor(cashOf(shift), targetsFrom(perfect[at])) > 0).length,
      ).toBeLessThanOrEqual(2);
    }
  },
);
