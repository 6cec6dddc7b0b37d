import { expect, test } from 'vitest';
import { Thrift, type Look } from '../../src/kit/art/thrift';

/** Plays on a PC with the given frame rate for each look. Returns each change of look, and its second. */
function play(thrift: Thrift, seconds: number, rates: number | Record<Look, number>) {
  const changes: [number, Look][] = [];
  for (let ms = 0; ms < 1000 * seconds;) {
    const before = thrift.look;
    const frameMs = 1000 / (typeof rates === 'number' ? rates : rates[before]);
    thrift.note(frameMs);
    ms += frameMs;
    if (thrift.look !== before) changes.push([Math.round(ms / 1000), thrift.look]);
  }
  return changes;
}

test.each([52, 60, 144])('at %i frames a second nothing is shed', (rate) => {
  expect(play(new Thrift(), 600, rate)).toEqual([]);
});

test('a slow PC sheds within seconds, a step at a time, and a 30 Hz screen is never blurred', () => {
  expect(play(new Thrift(), 600, 20)).toEqual([
    [2, 'plain'],
    [4, 'coarse'],
  ]);
  expect(play(new Thrift(), 600, 30)).toEqual([[2, 'plain']]);
});

test('a stall now and then, a hidden tab and a clock that stands shed nothing', () => {
  const thrift = new Thrift();
  for (const frameMs of [900, 60_000, 60_000, 0, NaN, 400, 900]) {
    thrift.note(frameMs);
    expect([thrift.look, play(thrift, 3, 60)]).toEqual(['full', []]);
  }
  expect(play(thrift, 3, 20)).toHaveLength(1);
});

test('decoration comes back once the PC has time for it', () => {
  const thrift = new Thrift();
  play(thrift, 5, 20);
  expect(play(thrift, 60, 60).map(([, look]) => look)).toEqual(['plain', 'full']);
});

test('on a PC that is fast only without decoration, tries grow ever rarer', () => {
  const changes = play(new Thrift(), 3600, { full: 40, plain: 60, coarse: 60 });
  const tries = changes.filter(([, look]) => look === 'full').map(([second]) => second);
  expect(tries.length).toBeLessThan(10);
  expect(tries.filter((second) => second > 1800).length).toBeLessThan(2);
  expect(changes.at(-1)?.[1]).toBe('plain');
});
