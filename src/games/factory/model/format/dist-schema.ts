import * as z from 'zod/mini';
import { figure } from '../../../../kit/format';
import { nearestName } from '../../../../kit/reading/nearest-name';
import { DIST_NAMES, type Dist } from '../dist';
import { LIMITS } from './limits';

const PARAMETERS: Record<string, string[]> = {
  uniform: ['min', 'max'],
  exponential: ['mean'],
  normal: ['mean', 'sd'],
  lognormal: ['mean', 'sd'],
  triangular: ['min', 'mode', 'max'],
  weibull: ['shape', 'scale'],
};
const ABOVE_ZERO = ['mean', 'shape', 'scale'];

function parameterFault(name: string, given: unknown, limit: number): string | undefined {
  const names = PARAMETERS[name];
  const form = `{"${name}": ${names.length === 1 ? names[0] : `[${names.join(', ')}]`}}`;
  const values: unknown = names.length === 1 ? [given] : given;
  const numbers = Array.isArray(values) ? values.filter((value): value is number => Number.isFinite(value)) : [];
  if (!Array.isArray(values) || values.length !== names.length || numbers.length !== names.length) {
    return `has the wrong parameters. Write it as ${form}, with numbers.`;
  }
  for (const [index, value] of numbers.entries()) {
    const parameter = names[index];
    if (value < 0) return `has a negative ${parameter} (${value}). Use no negative number in ${form}.`;
    if (value === 0 && ABOVE_ZERO.includes(parameter)) return `has a ${parameter} of 0. Make it above 0 in ${form}.`;
    if (value > limit) return `has a ${parameter} over the limit of ${figure(limit)}. Make it smaller.`;
    if (names[0] === 'min' && index > 0 && value < numbers[index - 1]) {
      return `is out of order: its ${parameter} is below its ${names[index - 1]}. Write it as ${form}, smallest first.`;
    }
  }
  if (names[0] === 'min' && numbers.at(-1) === 0) return 'has a mean of 0. Make its max above 0.';
  return undefined;
}

function distFault(value: unknown, limit: number): string | undefined {
  const forms = `Give a number, or one distribution such as {"uniform": [2, 5]}.`;
  if (value === undefined) return `is missing. ${forms}`;
  if (typeof value === 'number') {
    if (value < 0) return 'is negative. Use 0 or more.';
    return value > limit ? `is over the limit of ${figure(limit)}. Use a smaller number.` : undefined;
  }
  const entries = typeof value === 'object' && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
  if (entries.length !== 1) return `is not a random value. ${forms}`;
  const [[name, parameters]] = entries;
  if (Object.hasOwn(PARAMETERS, name)) return parameterFault(name, parameters, limit);
  return `has the unknown distribution "${name}". Did you mean "${nearestName(name, DIST_NAMES)}"?`;
}

/** The parser's objects have no prototype, which makes V8 keep them as hash tables, slow to read at every draw. */
const ordinary = (value: Dist): Dist => (typeof value === 'object' ? { ...value } : value);

function distUpTo(limit: number): z.ZodMiniCustom<Dist, Dist> {
  const sound = z.custom<Dist>((value) => distFault(value, limit) === undefined, {
    error: (issue) => distFault(issue.input, limit),
  });
  return sound.check(z.overwrite(ordinary));
}

export const dist = distUpTo(LIMITS.minutes);
export const quantityDist = distUpTo(LIMITS.quantity);
export const uptimeDist = dist.check(
  z.refine(
    (value) => value !== 0,
    'must be above 0, or the asset would never work. Give its minutes between failures.',
  ),
);
