import { ensureChromium } from './chromium.js';
import { ensureDependencies } from './dependencies.js';
import { startEmulators } from './emulators.js';
import { main, runTool } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(async () => {
  ensureDependencies();
  process.env.SHOPFLOOR_CHROMIUM = await ensureChromium();
  buildIfStale(site);
  buildIfStale(cli);
  process.env.SHOPFLOOR_EMULATORS ||= JSON.stringify((await startEmulators()).addresses);
  runTool('vitest', ['run']);
  runTool('playwright', ['test']);
});
