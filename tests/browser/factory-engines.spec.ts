import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { build } from 'vite';
import { scenarios } from '../games/factory/scenarios';
import { finalState } from './factory-model';
import { expect, test } from './fixtures';

declare const model: { finalState: typeof finalState };

test('a run is the same, to the bit, in Node and in Chromium', async ({ page }) => {
  const entry = fileURLToPath(new URL('./factory-model.ts', import.meta.url));
  const lib = { entry, formats: ['iife' as const], name: 'model' };
  const [bundle] = [
    await build({ configFile: false, publicDir: false, logLevel: 'error', build: { write: false, lib } }),
  ].flat();
  if (!('output' in bundle)) throw new Error('Vite gave no bundle.');
  await page.addScriptTag({ content: bundle.output[0].code });
  await fc.assert(
    fc.asyncProperty(scenarios, async (scenario) => {
      const json = JSON.stringify(scenario);
      expect(await page.evaluate((given) => model.finalState(given), json)).toBe(finalState(json));
    }),
    { seed: 13, numRuns: 100 },
  );
});
