/** When a level or a rule changes, `npx tsx tests/games/factory/marking/vet-seeds.ts` mends the table. */
import { expect, test } from 'vitest';
import { FAIR_SEEDS, VETTED_LEVELS } from '../../../../src/teacher/assignment/fair-seeds';
import { injustices, triedLevels } from './luck';

test('the table names the levels that it was tried on', () => {
  expect(VETTED_LEVELS).toEqual(triedLevels);
});

test.each(FAIR_SEEDS)('on seed %i, luck decides no variant’s third star', (seed) => {
  expect([...injustices(seed)]).toEqual([]);
});

test('a seed that marks down two variants is found out', () => {
  expect([...injustices(926_926_678)].filter((name) => name.startsWith('frying-pans'))).toEqual([
    'frying-pans 1: the textbook’s plan',
    'frying-pans 4: the textbook’s plan',
  ]);
});
