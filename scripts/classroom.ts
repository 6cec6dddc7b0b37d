/** The emulators and the app, with a demonstration class. Nothing is kept once it stops. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../src/cli/serve';
import { JOIN_ROUTE } from '../src/cloud/classes/documents';
import { PASSWORD, aSchool } from '../tests/cloud/emulators';
import { TEACHER, fillClass, studentEmail } from './classroom/demonstration';
import { printEmails } from './classroom/emails';
import { startEmulators } from './emulators.js';
import { main } from './run.js';
import { copySiteFor } from './school-site';
import { openBrowser, readServeOptions } from './serving.js';
import { buildIfStale, site } from './targets.js';

const STUDENTS = 12;

await main(async () => {
  const { port, host } = readServeOptions();
  if (host !== undefined) throw new Error('The emulators answer only on this PC, so there is no --host.');
  const folder = mkdtempSync(join(tmpdir(), 'shopfloor-classroom-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Left to their default, these would end the process without its exit handlers, and leave the emulators running.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit());

  buildIfStale(site);
  console.error('Starting the Firebase emulators…');
  process.env.SHOPFLOOR_EMULATORS ||= JSON.stringify((await startEmulators()).addresses);
  const school = await aSchool();
  copySiteFor(school, folder);
  const url = await serve({ root: folder, port });
  console.error(`Simulating ${STUDENTS} students’ play…`);
  const { id, code } = await fillClass(school, STUDENTS);

  console.log(`Shopfloor is at ${url}

  The teacher  ${TEACHER}, at ${url}#/teacher/classes/${id}
  A student    ${studentEmail(1)}, who has no homework done yet (and so on up to ${STUDENTS})
  Password     ${PASSWORD}
  To join      ${code}, or ${url}${JOIN_ROUTE}${code}

Each tab has a sign-in of its own. No email is sent: its link is printed here.
Nothing is kept once you press Ctrl+C to stop.`);
  printEmails();
  await openBrowser(`${url}#/teacher/classes/${id}`);
});
