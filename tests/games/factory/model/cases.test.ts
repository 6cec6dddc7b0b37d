import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASES, aFactory, caseNames, finish, type Json } from '../builders';

const ROUNDED = ['minutes', 'meanLeadTime', 'utilization'];

/** Money and counts must be exact. The cases give times to 0.001 and shares to four places. */
function matcher(expected: Json, key = ''): Json {
  if (typeof expected === 'number') return ROUNDED.includes(key) ? expect.closeTo(expected, 3) : expected;
  if (typeof expected !== 'object' || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([field, value]) => [field, matcher(value, field)]));
}

test('all seven cases are here', () => {
  expect(caseNames).toHaveLength(7);
});

test.each(caseNames)('the case %s gives its run', (name) => {
  const expected: Json = JSON.parse(readFileSync(new URL(`${name}.run.json`, CASES), 'utf8'));
  const report = finish(aFactory(undefined, expected.seed, name));
  expect(report).toEqual({ ...matcher(expected), stars: 0 });
});
