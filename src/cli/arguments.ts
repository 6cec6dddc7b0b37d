import { InvalidArgumentError } from 'commander';
import { figure } from '../kit/format';

export const LEVEL_HELP = 'a level file, or the id or number of a built-in level';
export const VARIANT_HELP = 'use this variant of the level, counted from 1';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${figure(least)} to ${figure(most)}.`);
  };
}
