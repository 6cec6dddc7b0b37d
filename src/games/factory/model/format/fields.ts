/** Field types that levels, plans and commands share. Each message completes "PLACE: …". */
import * as z from 'zod/mini';
import { figure } from '../../../../kit/format';
import { LIMITS } from './limits';

export const id = z.string().check(
  z.refine((text) => text.trim() !== '', 'is empty. Give it an id, such as "saw".'),
  z.refine((text) => text !== '__proto__', 'is a reserved word. Choose another id.'),
);

function atMost(limit: number, unit: string): z.core.$ZodCheck<number> {
  return z.lte(limit, { error: `is over the limit of ${figure(limit)}${unit}. Use a smaller number.`, abort: true });
}

const notNegative = z.gte(0, { error: 'is negative. Use 0 or more.', abort: true });
const aboveZero = z.gt(0, 'must be above 0. Use a positive number.');

export function whole(
  least: number,
  limit: number = LIMITS.quantity,
  unit: string = '',
  remedy: string = 'Round it, or raise it.',
): z.ZodMiniNumber<number> {
  return z.number().check(
    atMost(limit, unit),
    z.refine((value) => Number.isInteger(value) && value >= least, `must be a whole number from ${least}. ${remedy}`),
  );
}

export const dollars = z.number().check(notNegative, atMost(LIMITS.dollars, ' dollars'));
export const minutes = z.number().check(notNegative, atMost(LIMITS.minutes, ' minutes'));
export const positiveMinutes = z.number().check(aboveZero, atMost(LIMITS.minutes, ' minutes'));
export const speed = z.number().check(aboveZero);
export const rate = z.number().check(notNegative);
export const share = z.number().check(notNegative, z.lte(1, 'is above 1. Write a share from 0 to 1, such as 0.95.'));

export function listOf<T extends z.core.SomeType>(item: T, limit: number, what: string): z.ZodMiniArray<T> {
  return z.array(item).check(z.maxLength(limit, `is over the limit of ${figure(limit)} ${what}. Remove some.`));
}
