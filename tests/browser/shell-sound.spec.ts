import type { Page } from '@playwright/test';
import { button, expect, openProbe, test } from './probe/fixtures';

declare global {
  interface Window {
    audio?: { context: AudioContext; heard: boolean };
  }
}

test.beforeEach(({ page }) =>
  // Puts a meter between the game and the speakers.
  page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        const audio = { context: this, heard: false as boolean };
        window.audio = audio;
        const meter = new AnalyserNode(this, { fftSize: 32_768 });
        const samples = new Float32Array(meter.fftSize);
        meter.connect(this.destination);
        Object.defineProperty(this, 'destination', { value: meter });
        setInterval(() => {
          meter.getFloatTimeDomainData(samples);
          audio.heard ||= samples.some((sample) => Math.abs(sample) > 0.01);
        }, 50);
      }
    };
  }),
);

function expectAudio(page: Page, state: AudioContextState) {
  return page.waitForFunction((wanted) => window.audio?.heard && window.audio.context.state === wanted, state);
}

test('an effect is heard, and then the device is put to sleep', async ({ page }) => {
  await openProbe(page);
  await button(page, 'Press').click();
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await button(page, 'Fanfare').click();
  await expectAudio(page, 'suspended');
});

test('music starts off, plays when turned up, and sleeps when turned down', async ({ page }) => {
  await page.goto('/#/options');
  await expect(page.getByLabel('Music')).toHaveValue('0');
  await page.getByLabel('Music').press('End');
  await expectAudio(page, 'running');
  await page.getByLabel('Music').press('Home');
  await expectAudio(page, 'suspended');
});
