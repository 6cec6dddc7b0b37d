/** Whole plants against queueing theory. */
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KNOWN_ANSWERS, agrees, validityTable } from '../../../../bench/known-answers';

const ROOT = new URL('../../../../', import.meta.url);

test.each(KNOWN_ANSWERS)('$subject: $measure is $theory', (answer) => {
  const found = answer.measured();
  expect(found).toSatisfy(() => agrees(answer, found));
  // An interval so wide that it held any answer would prove nothing.
  expect(agrees({ ...answer, theory: 1.12 * answer.theory }, found)).toBe(false);
  expect(agrees({ ...answer, theory: 0.88 * answer.theory }, found)).toBe(false);
});

test('the manual shows the table that `npm run validity` prints', () => {
  expect(readFileSync(new URL('docs/validity.md', ROOT), 'utf8')).toContain(validityTable());
});

test('every level kept for validity has a known answer', () => {
  const levels = readdirSync(new URL('levels/validity/', ROOT)).map((file) => file.replace('.json', ''));
  expect(KNOWN_ANSWERS.map(({ subject }) => subject)).toEqual(expect.arrayContaining(levels));
});
