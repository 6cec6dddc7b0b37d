/** Puts the rules and the site on a school's Firebase project. */
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readPastedSettings } from '../src/cloud/pasted-settings';
import type { SchoolSettings } from '../src/cloud/school-settings';
import { decodeText } from '../src/kit/decode-text';
import { messageOf } from '../src/kit/message-of';
import { firebaseTools } from './firebase-tools.js';
import { FIREBASE } from './paths.js';
import { main, run } from './run.js';
import { copySiteFor } from './school-site';
import { buildIfStale, site } from './targets.js';

const USAGE = 'Run "npm run deploy -- FILE", where FILE holds the firebaseConfig block from the Firebase console.';

function readSettings(file: string): SchoolSettings {
  let bytes: Uint8Array;
  try {
    // npm moves to the checkout before it runs a script.
    bytes = readFileSync(resolve(process.env.INIT_CWD ?? '', file));
  } catch {
    throw new Error(`${file} cannot be read. ${USAGE}`);
  }
  try {
    return readPastedSettings(decodeText(bytes));
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

await main(() => {
  const { values, positionals } = parseArgs({ options: { 'dry-run': { type: 'boolean' } }, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(USAGE);
  const settings = readSettings(positionals[0]);
  if (settings.emulators) throw new Error('These settings are for the emulators, not for a Firebase project.');
  buildIfStale(site);
  copySiteFor(settings, join(FIREBASE, 'site'));
  const deploy = ['deploy', '--only', 'firestore,hosting', '--project', settings.projectId];
  if (values['dry-run'])
    return console.log(`firebase/site is ready. Not run, in firebase/: firebase ${deploy.join(' ')}`);
  for (const args of [['login'], deploy]) run(process.execPath, [firebaseTools(), ...args], { cwd: FIREBASE });
  console.log(`Shopfloor is at https://${settings.projectId}.web.app/`);
});
