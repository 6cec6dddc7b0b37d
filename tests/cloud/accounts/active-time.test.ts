import { expect, test } from 'vitest';
import { ActiveTime, BEAT_MS } from '../../../src/cloud/accounts/active-time';

const MINUTE = 60_000;

function aPage(visible = true) {
  let now = 1e12;
  let activeMs = 0;
  const time = new ActiveTime(now, visible);
  return {
    pass(minutes: number, { playing = false } = {}) {
      for (const end = now + minutes * MINUTE; now < end;) {
        activeMs += time.take((now += BEAT_MS));
        if (playing) time.input(now);
      }
    },
    jump: (minutes: number) => (now += minutes * MINUTE),
    input: () => time.input(now),
    show: (shown: boolean) => time.setVisible(now, shown),
    minutes: () => (activeMs += time.take(now)) / MINUTE,
  };
}

test('watching for two minutes between inputs is all play', () => {
  const page = aPage();
  for (let round = 0; round < 5; round++) {
    page.pass(2);
    page.input();
  }
  expect(page.minutes()).toBe(10);
});

test('an hour away from the PC counts for its first three minutes', () => {
  const page = aPage();
  page.pass(60);
  page.input();
  page.pass(1);
  expect(page.minutes()).toBe(4);
});

test('hidden time counts for nothing, even with inputs, and even from the start', () => {
  const page = aPage(false);
  page.pass(1, { playing: true });
  page.show(true);
  page.pass(2);
  page.show(false);
  page.pass(1);
  expect(page.minutes()).toBe(2);
});

test.each([
  ['a short sleep', 1],
  ['a night’s sleep', 480],
  ['a clock set back', -60],
])('%s counts for nothing, and neither does the time until the next input', (_, minutes) => {
  const page = aPage();
  page.pass(1, { playing: true });
  page.jump(minutes);
  page.pass(1);
  expect(page.minutes()).toBe(1);
  page.input();
  page.pass(1);
  expect(page.minutes()).toBe(2);
});
