/** Finds a Python that has SimPy, or installs one. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import which from 'which';
import { ROOT } from '../scripts/paths.js';
import { run } from '../scripts/run.js';

const CACHE = join(ROOT, '.cache', 'simpy');
const CACHED_PYTHON = process.platform === 'win32' ? join(CACHE, 'python.exe') : join(CACHE, 'bin', 'python');
const REMEDY = 'Run "python3 -m pip install simpy", or set SHOPFLOOR_PYTHON to a Python that has it.';

function hasSimPy(python: string): boolean {
  return spawnSync(python, ['-c', 'import simpy'], { stdio: 'ignore' }).status === 0;
}

/** SHOPFLOOR_PYTHON, else `python3`, else one that micromamba installs from conda-forge. */
export function ensureSimPy(): string {
  const setting = process.env.SHOPFLOOR_PYTHON;
  if (setting) {
    if (hasSimPy(setting)) return setting;
    throw new Error(`SHOPFLOOR_PYTHON is "${setting}", which is not a Python with SimPy. Correct it, or unset it.`);
  }
  const found = ['python3', CACHED_PYTHON].find(hasSimPy);
  if (found) return found;
  const micromamba = which.sync('micromamba', { nothrow: true });
  if (!micromamba) throw new Error(`No Python with SimPy was found, and no micromamba to install one. ${REMEDY}`);
  console.error(`Installing SimPy in ${CACHE}…`);
  try {
    run(micromamba, ['create', '--yes', '--quiet', '--prefix', CACHE, '--channel', 'conda-forge', 'simpy']);
  } catch (cause) {
    throw new Error(`micromamba could not install SimPy. ${REMEDY}`, { cause });
  }
  return CACHED_PYTHON;
}
