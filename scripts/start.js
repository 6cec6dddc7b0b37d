import { parseArgs } from 'node:util';
import { ensureDependencies } from './dependencies.js';
import { SITE } from './paths.js';
import { main } from './run.js';
import { buildIfStale, site } from './targets.js';

function readOptions() {
  const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' }, host: { type: 'string' } } });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Error('--port takes a whole number from 0 to 65535.');
  return { port, host: values.host };
}

function someoneIsWatching() {
  const { env, platform, stdout } = process;
  const desktop = platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
  return desktop && stdout.isTTY && !env.CI && !env.SSH_CONNECTION;
}

await main(async () => {
  const options = readOptions();
  ensureDependencies();
  buildIfStale(site);
  // Imported only now, as a fresh clone has just got its packages.
  const { tsImport } = await import('tsx/esm/api');
  /** @type {unknown} */
  const loaded = await tsImport('../src/cli/serve.ts', import.meta.url);
  const { serve } = /** @type {typeof import('../src/cli/serve.ts')} */ (loaded);
  const url = await serve({ root: SITE, ...options });
  console.log(`Shopfloor is at ${url}\nPress Ctrl+C to stop.`);
  if (!someoneIsWatching()) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be opened. Go to the address above.'));
});
