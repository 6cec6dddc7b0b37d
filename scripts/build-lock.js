import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

const LOCK = join(ROOT, 'dist-lock');
const OWNER = join(LOCK, 'pid');
const POLL_MS = 200;
/** An owner writes its id at once, so a lock still unsigned after this long has none. */
const SIGNING_MS = 5000;

/** @param {unknown} error */
const codeOf = (error) => (error instanceof Error && 'code' in error ? error.code : undefined);

function isAbandoned() {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(readFileSync(OWNER, 'utf8')), 0);
    return false;
  } catch (error) {
    const made = statSync(LOCK, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    return codeOf(error) === 'ESRCH' || (codeOf(error) === 'ENOENT' && Date.now() - made > SIGNING_MS);
  }
}

function take() {
  try {
    mkdirSync(LOCK);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
  writeFileSync(OWNER, String(process.pid));
  return true;
}

/**
 * Waits its turn, since Vite refuses to run two builds of one project. It runs before any package is installed.
 * @param {() => void} work
 */
export function oneBuildAtATime(work) {
  while (!take()) {
    if (isAbandoned()) rmSync(LOCK, { recursive: true, force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { recursive: true, force: true });
  }
}
