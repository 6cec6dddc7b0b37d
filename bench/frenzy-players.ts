/** What players of several kinds ship in Factory Frenzy, over the same seeds. */
import { cashOf, perfectShift, playOut, starsFor, targetsFrom } from '../src/games/frenzy/model/score';
import { openShift, type Shift } from '../src/games/frenzy/model/shift';
import type { Answer } from '../src/games/frenzy/model/trial';
import { mean, playerOf, seeds } from '../tests/games/frenzy/players';

const SHIFTS = 200;

export interface PlayerFigures {
  name: string;
  products: number;
  /** The share of shifts with at least one star. */
  won: number;
}

/** The perfect player comes first, and the last three never look. */
export function measurePlayers(rooms: number): PlayerFigures[] {
  const targets = seeds(SHIFTS).map((seed) => targetsFrom(perfectShift({ seed, rooms })));
  const players: Record<string, (shift: Shift) => Answer> = {
    perfect: playerOf(1, rooms),
    '90% right': playerOf(0.9, rooms),
    '80% right': playerOf(0.8, rooms),
    guessing: playerOf(0.5, rooms),
    'always Yes': () => 'yes',
    'always No': () => 'no',
  };
  return Object.entries(players).map(([name, player]) => {
    const shifts = seeds(SHIFTS).map((seed) => playOut(openShift(seed, { rooms, timed: false }), player));
    const won = mean(shifts.map((shift) => Number(starsFor(cashOf(shift), targets[shift.seed]) > 0)));
    return { name, products: mean(shifts.map(({ shipped }) => shipped.length)), won };
  });
}
