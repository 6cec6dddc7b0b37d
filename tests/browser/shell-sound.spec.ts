import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';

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

async function expectHeardThenAsleep(page: Page, stop: () => Promise<void>) {
  await page.waitForFunction(() => window.audio?.heard && window.audio.context.state === 'running');
  await stop();
  await page.clock.fastForward(3000);
  await page.waitForFunction(() => window.audio?.context.state === 'suspended');
}

test('an effect is heard, music starts off and plays when turned up, and the device sleeps after each', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('/#/frenzy');
  await page.getByLabel('Timed').check();
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await page.getByRole('button', { name: 'Start a shift' }).click();
  await expectHeardThenAsleep(page, () => page.getByRole('button', { name: 'Pause' }).click());

  await page.goto('/#/options');
  await page.reload();
  await expect(page.getByLabel('Music')).toHaveValue('0');
  await page.getByLabel('Music').press('End');
  await expectHeardThenAsleep(page, () => page.getByLabel('Music').press('Home'));
});
