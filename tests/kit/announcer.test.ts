import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAnnouncer, GAP_MS } from '../../src/kit/announcer';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const delivery = (text = 'Planks came.') => ({ text, urgent: false, one: 'delivery', many: 'deliveries' });
const breakdown = (text = 'The saw broke.') => ({ text, urgent: true, one: 'breakdown', many: 'breakdowns' });

function listener() {
  const began = performance.now();
  const said: { at: number; text: string }[] = [];
  const announcer = createAnnouncer((text) => said.push({ at: performance.now() - began, text }));
  return { said, ...announcer };
}

test('trouble is told first, then the newest of the rest, and the others are summed up', () => {
  const { said, hear } = listener();
  for (const lot of [1, 2, 3, 4]) hear(delivery(`Lot ${lot} came.`));
  hear(breakdown());
  vi.runAllTimers();
  expect(said).toEqual([{ at: 400, text: 'The saw broke. Lot 4 came. Also 3 deliveries.' }]);
});

test('routine news waits fifteen seconds, and trouble cuts that to five', () => {
  const { said, hear } = listener();
  for (const news of [[delivery()], [delivery()], [delivery(), breakdown()]]) {
    news.forEach(hear);
    vi.runAllTimers();
  }
  expect(said.map(({ at }) => at)).toEqual([400, 15_400, 20_400]);
});

test('an answer comes at once, and news waits until it has been said', () => {
  const { said, hear, answer } = listener();
  hear(breakdown());
  answer(Array(60).fill('word').join(' '));
  vi.runAllTimers();
  expect(said.map(({ at }) => Math.round(at / 1000))).toEqual([0, 20]);
});

test('nothing is said after a hush', () => {
  const { said, hear, hush } = listener();
  hear(breakdown());
  hush();
  vi.runAllTimers();
  expect(said).toEqual([]);
});

test('at any pace, bulletins are short and far apart, and account for every event', () => {
  const event = fc.record({ after: fc.oneof(fc.nat(20), fc.nat(20_000)), sort: fc.nat(9) });
  fc.assert(
    fc.property(fc.array(event, { maxLength: 300, size: 'max' }), (events) => {
      const { said, hear } = listener();
      for (const { after, sort } of events) {
        vi.advanceTimersByTime(after);
        hear({ text: 'Told.', urgent: sort < 3, one: 'x'.repeat(sort + 1), many: 'many' });
      }
      vi.runAllTimers();
      const counts = said.flatMap(({ text }) => text.match(/Told|\d+/g)!.map((found) => Number(found) || 1));
      expect(counts.reduce((total, count) => total + count, 0)).toBe(events.length);
      for (const [index, { at, text }] of said.entries()) {
        expect(text.split(' ').length).toBeLessThanOrEqual(15);
        expect(at - (said[index - 1]?.at ?? -Infinity)).toBeGreaterThanOrEqual(GAP_MS.urgent);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});
