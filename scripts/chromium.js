/** Finds the browser for tests and benchmarks. Packages load late, as a fresh clone has none when this is imported. */
import { existsSync } from 'node:fs';
import { DISABLED_FEATURES } from './chromium-features.js';
import { run, runTool } from './run.js';

/** The shell has no window or address bar to draw, which spares a quarter of the tests' CPU. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The only hosts that the browser can reach. */
export const LOOPBACK = ['127.0.0.1', 'localhost'];

/** No GPU, as on the PCs that the game is for, and none of the browser's own traffic. */
export const CHROMIUM_ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP * ~NOTFOUND${LOOPBACK.map((host) => `, EXCLUDE ${host}`).join('')}`,
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
];

/** Fewer processes to pass messages between. The benchmarks go without, to measure a browser as students have it. */
export const FRUGAL_ARGS = [
  '--in-process-gpu',
  '--enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies,NetworkServiceInProcess2',
];

/**
 * The browser named by SHOPFLOOR_CHROMIUM, else the first on PATH, else the one that Playwright has downloaded.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const { default: which } = await import('which');
  const setting = process.env.SHOPFLOOR_CHROMIUM;
  if (setting) {
    const chosen = which.sync(setting, { nothrow: true });
    if (!chosen) throw new Error(`SHOPFLOOR_CHROMIUM is "${setting}", which is not a program.`);
    return chosen;
  }
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  if (onPath) return onPath;
  const { chromium } = await import('@playwright/test');
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/** Options for Playwright's `chromium.launch`. */
export async function chromiumLaunchOptions() {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Run "npm test" once, or set SHOPFLOOR_CHROMIUM.');
  return { executablePath, args: CHROMIUM_ARGS };
}

/** Whether Debian's packages can be installed. */
export function isDebianRoot() {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

/** @param {string} name */
export function installDebianPackage(name) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update'], { env });
  run('apt-get', ['install', '--yes', '--no-install-recommends', name], { env });
}

function downloadWithPlaywright() {
  runTool('playwright', ['install', '--no-shell', 'chromium']);
}

/** Finds Chromium, or obtains it. */
export async function ensureChromium() {
  const found = await findChromium();
  if (found) return found;
  // Debian's package comes first where it can be had, because it brings the system libraries that the browser needs.
  const fromDebian = isDebianRoot() ? [() => installDebianPackage(SHELL)] : [];
  for (const obtain of [...fromDebian, downloadWithPlaywright]) {
    try {
      obtain();
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
    }
    const obtained = await findChromium();
    if (obtained) return obtained;
  }
  throw new Error('Could not obtain Chromium. Install it, or set SHOPFLOOR_CHROMIUM to a Chromium or Chrome program.');
}
