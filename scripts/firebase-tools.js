/** Firebase's own command line, which has its own package.json and is installed when first needed. */
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { FIREBASE } from './paths.js';

/** Without these it looks for updates, and for a cloud machine's credentials. */
export const QUIET = { CI: 'true', NO_UPDATE_NOTIFIER: '1', METADATA_SERVER_DETECTION: 'none' };

/** The script to run with Node. */
export function firebaseTools() {
  ensureDependencies(FIREBASE);
  return join(FIREBASE, 'node_modules', 'firebase-tools', 'lib', 'bin', 'firebase.js');
}
