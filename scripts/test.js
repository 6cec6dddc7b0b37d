import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromiumLaunchOptions } from './chromium.js';
import { ensureDependencies } from './dependencies.js';
import { startEmulators } from './emulators.js';
import { ROOT } from './paths.js';
import { main, runTool } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

await main(async () => {
  ensureDependencies();
  const browsers = spawn(process.execPath, [join(ROOT, 'scripts', 'browsers.js')], { stdio: 'inherit' });
  const obtained = once(browsers, 'exit');
  try {
    buildIfStale(site);
    buildIfStale(cli);
    process.env.SHOPFLOOR_EMULATORS ||= JSON.stringify((await startEmulators()).addresses);
  } finally {
    // Even after a failure, so that no install is left running.
    await obtained;
  }
  if (browsers.exitCode !== 0) throw new Error('The tests cannot run without their browsers.');
  process.env.SHOPFLOOR_CHROMIUM = (await chromiumLaunchOptions()).executablePath;
  runTool('vitest', ['run']);
  runTool('playwright', ['test']);
});
