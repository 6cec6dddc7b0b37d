/** What `npm start` and `npm run classroom` share. */
import { parseArgs } from 'node:util';

export function readServeOptions() {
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

/** @param {string} url */
export async function openBrowser(url) {
  if (!someoneIsWatching()) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('No browser could be opened. Go to the address above.'));
}
