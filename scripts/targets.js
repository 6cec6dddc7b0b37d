import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oneBuildAtATime } from './build-lock.js';
import { ensureDependencies } from './dependencies.js';
import { fingerprint } from './fingerprint.js';
import { CLI, PORTABLE, ROOT, SITE } from './paths.js';
import { runTool } from './run.js';

/** @typedef {{ name: string, folder: string, products: string[], inputs: string[], make: () => void }} Target */

const CODE = ['src', 'scripts', 'vite.config.ts', 'tsconfig.json', 'package.json', 'package-lock.json'];
const STAMP = '.built-from';

/**
 * @param {string} mode
 * @param {string} folder
 */
function vite(mode, folder) {
  const args = ['build', '--mode', mode, '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn'];
  // Standard output belongs to the command that is about to run. A test runner's NODE_ENV must not reach the build.
  runTool('vite', args, { stdio: ['ignore', 2, 2], env: { ...process.env, NODE_ENV: 'production' } });
}

/** @type {Target} */
export const site = {
  name: 'the site',
  folder: SITE,
  products: [join(SITE, 'index.html'), join(PORTABLE, 'index.html')],
  inputs: [...CODE, 'levels', 'public', 'index.html', 'LICENSE', 'firebase/firestore.rules'],
  make() {
    vite('production', SITE);
    vite('portable', PORTABLE);
    cpSync(PORTABLE, join(SITE, 'portable'), { recursive: true });
  },
};

/** @type {Target} */
export const cli = {
  name: 'the shopfloor command',
  folder: CLI,
  products: [join(CLI, 'main.js')],
  inputs: CODE,
  make() {
    // Built aside and moved in, so that commands started together never load half a file.
    const aside = `${CLI}-${process.pid}`;
    try {
      vite('cli', aside);
      mkdirSync(CLI, { recursive: true });
      for (const file of readdirSync(aside)) renameSync(join(aside, file), join(CLI, file));
    } finally {
      rmSync(aside, { recursive: true, force: true });
    }
  },
};

/** @param {Target} target */
function make(target) {
  ensureDependencies();
  console.error(`Building ${target.name}…`);
  const source = fingerprint(ROOT, target.inputs);
  target.make();
  writeFileSync(join(target.folder, STAMP), source);
}

/** @param {Target} target */
function isStale(target) {
  const stamp = join(target.folder, STAMP);
  const built = [stamp, ...target.products].every((file) => existsSync(file));
  return !built || readFileSync(stamp, 'utf8') !== fingerprint(ROOT, target.inputs);
}

/** @param {Target} target */
export function build(target) {
  oneBuildAtATime(() => make(target));
}

/** @param {Target} target */
export function buildIfStale(target) {
  if (!isStale(target)) return;
  // Whoever held the lock may have built it meanwhile.
  oneBuildAtATime(() => {
    if (isStale(target)) make(target);
  });
}
