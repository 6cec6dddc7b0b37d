import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';
import { run } from './run.js';

/** @typedef {{ version?: string, optional?: boolean, extraneous?: boolean }} LockedPackage */

/** @param {string} path */
function lockedPackages(path) {
  if (!existsSync(path)) return {};
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  return /** @type {{ packages: Record<string, LockedPackage> }} */ (lock).packages;
}

export function isInstalled(folder = ROOT) {
  const installed = lockedPackages(join(folder, 'node_modules', '.package-lock.json'));
  return Object.entries(lockedPackages(join(folder, 'package-lock.json'))).every(
    // npm leaves out a locked package that nothing needs.
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.extraneous || installed[path]?.version === wanted.version,
  );
}

/** Installs the lockfile's packages unless they are there. npm's output goes to standard error. */
export function ensureDependencies(folder = ROOT) {
  if (isInstalled(folder)) return;
  console.error(folder === ROOT ? 'Installing dependencies…' : `Installing the dependencies of ${folder}…`);
  // An enclosing `npm install -g` or `npm pack --dry-run` hands its settings down through the environment.
  const local = ['--global=false', '--location=project', '--dry-run=false', '--prefix=.'];
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', ...local];
  /** @type {import('node:child_process').StdioOptions} */
  const stdio = ['ignore', 2, 2];
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') run(`npm ${args.join(' ')}`, [], { cwd: folder, stdio, shell: true });
  else run('npm', args, { cwd: folder, stdio });
}
