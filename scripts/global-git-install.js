import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './paths.js';

/**
 * To prepare a git package, npm runs `npm install` in a temporary clone. Under `-g` that inner install is global too:
 * it puts a link to the clone where the package is about to be unpacked, and the link dangles once the clone is gone.
 * This puts the empty folder back.
 */
export function undoLinkToTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'shopfloor');
  if (!lstatSync(destination, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (!existsSync(destination) || realpathSync(destination) !== realpathSync(ROOT)) return;
  unlinkSync(destination);
  mkdirSync(destination);
}
