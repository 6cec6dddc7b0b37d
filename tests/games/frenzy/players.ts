import { openStream, nextUniform } from '../../../src/kit/random';
import { rightAnswer } from '../../../src/games/frenzy/model/score';
import type { Shift } from '../../../src/games/frenzy/model/shift';
import type { Answer } from '../../../src/games/frenzy/model/trial';

export const wrongAnswer = (shift: Shift): Answer => (rightAnswer(shift) === 'yes' ? 'no' : 'yes');

/** Is right with the given chance. */
export function playerOf(accuracy: number, seed: number) {
  const luck = openStream(seed, 'player');
  return (shift: Shift) => (nextUniform(luck) < accuracy ? rightAnswer(shift) : wrongAnswer(shift));
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const seeds = (count: number) => [...Array(count).keys()];
