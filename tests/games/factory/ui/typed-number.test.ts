import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTyped } from '../../../../src/games/factory/ui/estimates/typed-number';

test.each([
  ['1,200', 1200],
  ['12,5', 12.5],
  ['0,125', 0.125],
  ['1234,567', 1234.567],
  ['1.414', 1.414],
  ['1.200,5', 1200.5],
  ['1.200.000', 1_200_000],
  ['.5', 0.5],
  ['36.', 36],
  [' 36 Sacks ', 36],
  ['36sacks', 36],
  ['about 36', 36],
  ['$40', 40],
  ['−$40', -40],
  ['1.2e3', 1200],
  ['３６', 36],
  ['  ', null],
])('“%s” is %s', (typed, value) => {
  expect(readTyped(typed, 'sacks')).toEqual({ value });
});

test.each([
  ['1.200', 'could be 1.2 or 1200'],
  ['30 or 40', 'one number'],
  ['30-40', 'one number'],
  ['30 40', 'one number'],
  ['3/4', 'one number'],
  ['1,2,3', 'one number'],
  ['1e999', 'one number'],
  ['lots', 'one number'],
  ['1½', 'decimal number'],
  ['10²', 'decimal number'],
  ['1.2k', 'in full'],
  ['2 hours', 'in minutes, not in hours'],
  ['85%', 'in minutes, not in per cent'],
])('“%s” is refused with “%s”', (typed, problem) => {
  expect(readTyped(typed, 'minutes').problem).toContain(problem);
});

test('the unit that was asked for may follow, however it is shortened', () => {
  expect([readTyped('90 min', 'minutes'), readTyped('85 %', '%'), readTyped('4 an hour', 'decks an hour')]).toEqual([
    { value: 90 },
    { value: 85 },
    { value: 4 },
  ]);
});

test('a number as any of five countries writes it with its decimals is read rightly', () => {
  const formats = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE'].map(
    (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 2 }),
  );
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.constantFrom(...formats), (cents, format) => {
      expect(readTyped(format.format(cents / 100), '')).toEqual({ value: cents / 100 });
    }),
    { seed: 5, numRuns: 500 },
  );
});
