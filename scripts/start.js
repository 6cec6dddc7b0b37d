import { ensureDependencies } from './dependencies.js';
import { SITE } from './paths.js';
import { main } from './run.js';
import { openBrowser, readServeOptions } from './serving.js';
import { buildIfStale, site } from './targets.js';

await main(async () => {
  const options = readServeOptions();
  ensureDependencies();
  buildIfStale(site);
  // Imported only now, as a fresh clone has just got its packages.
  const { tsImport } = await import('tsx/esm/api');
  /** @type {unknown} */
  const loaded = await tsImport('../src/cli/serve.ts', import.meta.url);
  const { serve } = /** @type {typeof import('../src/cli/serve.ts')} */ (loaded);
  const url = await serve({ root: SITE, ...options });
  console.log(`Shopfloor is at ${url}\nPress Ctrl+C to stop.`);
  await openBrowser(url);
});
