import { ensureChromium } from './chromium.js';
import { ensureDependencies } from './dependencies.js';
import { main, runTool } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(async () => {
  ensureDependencies();
  process.env.SHOPFLOOR_CHROMIUM = await ensureChromium();
  buildIfStale(site);
  buildIfStale(cli);
  runTool('tsx', ['bench/main.ts', ...process.argv.slice(2)]);
});
