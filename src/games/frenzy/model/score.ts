import { PROCESSORS } from './room';
import { answer, busiestRoom, chooseRoom, goOn, openShift, runFactory, type Shift } from './shift';
import type { Answer } from './trial';

/** Dollars for a finished product. */
const PRICE = 100;
/** Of the cash that a perfect player makes in the same rooms, for one, two and three stars. */
const STAR_SHARES = [0.45, 0.65, 0.85];

/** Dollars for the work still on the trains, by the share of all the processors that each has passed. */
export function workInProcess({ railway: { trains, rooms } }: Shift): number {
  const visits = trains.reduce((sum, { room, needs }) => sum + room * PROCESSORS + needs, 0);
  return Math.round((PRICE * visits) / (rooms.length * PROCESSORS));
}

export function cashOf(shift: Shift): number {
  return shift.shipped.length * PRICE + workInProcess(shift);
}

/** Plays a shift to its end, always choosing the room with most trains. */
export function playOut(shift: Shift, answerTo: (shift: Shift) => Answer): Shift {
  while (shift.phase !== 'over') {
    if (shift.phase === 'looking') answer(shift, answerTo(shift));
    else if (shift.phase === 'shown') goOn(shift);
    else if (shift.phase === 'choosing') chooseRoom(shift, busiestRoom(shift));
    else runFactory(shift, Infinity);
  }
  return shift;
}

export function rightAnswer({ figure }: Shift): Answer {
  return figure.missing === null ? 'yes' : 'no';
}

/** The same rooms, played without a mistake. Rooms differ in difficulty, so the stars are set from this. */
export function perfectShift({ seed, rooms }: Pick<Shift, 'seed' | 'rooms'>): Shift {
  return playOut(openShift(seed, { rooms, timed: false }), rightAnswer);
}

/** Dollars for one, two and three stars, in whole products. */
export function targetsFrom(perfect: Shift): number[] {
  return STAR_SHARES.map((share) => PRICE * Math.round((share * cashOf(perfect)) / PRICE));
}

export function starsFor(cash: number, targets: readonly number[]): number {
  return targets.filter((target) => cash >= target).length;
}
