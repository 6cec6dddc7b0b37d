/** Obtains the browsers that the tests need. `npm test` runs it as a process of its own, beside its other preparations. */
import { ensureChromium } from './chromium.js';
import { ensureFirefox } from './firefox.js';
import { main } from './run.js';

await main(async () => {
  await ensureChromium();
  await ensureFirefox();
});
