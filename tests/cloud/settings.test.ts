import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { FIREBASE, ROOT, SITE } from '../../scripts/paths.js';
import { checkProject } from '../../src/cloud/check-project';
import { readPastedSettings } from '../../src/cloud/pasted-settings';
import { schoolSettingsText } from '../../src/cloud/school-settings';
import { aSchool } from './emulators';

const SETTINGS = { apiKey: 'AIza_not-a-key', projectId: 'demo-ops-101' };
const SNIPPET = `import { initializeApp } from "firebase/app";
// apiKey: "an old one"
const firebaseConfig = {
  apiKey: "AIza_not-a-key",
  authDomain: "demo-ops-101.firebaseapp.com",
  projectId: "demo-ops-101",
  measurementId: "G-0000000000"
};
const app = initializeApp(firebaseConfig);`;

describe('pasted settings', () => {
  test.each([
    ['the console’s whole snippet', SNIPPET],
    ['curled quotes', SNIPPET.replaceAll(/"(.*?)"/g, '“$1”')],
    ['single quotes and Windows line ends', SNIPPET.replaceAll('"', "'").replaceAll('\n', '\r\n')],
    ['JSON on one line', JSON.stringify(SETTINGS)],
    ['our own file', schoolSettingsText(SETTINGS)],
  ])('read from %s, and keep nothing of analytics', (_, text) => {
    expect(readPastedSettings(text)).toEqual(SETTINGS);
  });

  test.each([
    [' \n', 'is empty'],
    ['projectId: "demo-ops"', 'apiKey is missing'],
    ['apiKey: "abc"', 'projectId is missing'],
    [SNIPPET + SNIPPET.replaceAll('101', '102'), 'more than one projectId'],
    ['{"project_id": "demo-ops", "private_key": "x"}', 'secret key'],
    [SNIPPET.replace('projectId: "demo', 'projectId: "</script>'), 'projectId is missing or damaged'],
    [`${SNIPPET} emulators: { auth: "example.com:1", firestore: "127.0.0.1:2" }`, 'must be on this PC'],
    ['x'.repeat(20_001), 'too long'],
  ])('are refused with the cause (%#)', (text, cause) => {
    expect(() => readPastedSettings(text)).toThrow(cause);
  });
});

test.each([
  ['Shopfloor’s rules', undefined, [true, true], 'keeps join codes secret'],
  ['test mode', 'true', [true, false], 'Anyone can read'],
  ['production mode', 'false', [true, false], 'refuses everything'],
])('the check of a project knows %s', async (_, allowed, oks, words) => {
  const findings = await checkProject(await aSchool(allowed));
  expect(findings.map(({ ok }) => ok)).toEqual(oks);
  expect(findings[1].words).toContain(words);
});

describe('npm run deploy', () => {
  const folder = mkdtempSync(join(tmpdir(), 'shopfloor-deploy-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function rehearse(...args: string[]) {
    const command = ['scripts/with-tsx.js', 'scripts/deploy.ts', '--dry-run', ...args];
    return spawnSync(process.execPath, command, {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: folder },
    });
  }

  test('readies the built site, with the school’s settings, from a file that Notepad saved', () => {
    writeFileSync(join(folder, 'config.txt'), `\uFEFF${SNIPPET}`, 'utf16le');
    expect(rehearse('config.txt').stdout).toContain('firebase deploy --only firestore,hosting --project demo-ops-101');
    const { hosting } = JSON.parse(readFileSync(join(FIREBASE, 'firebase.json'), 'utf8')) as {
      hosting: { public: string };
    };
    const staged = (file: string) => readFileSync(join(FIREBASE, hosting.public, file), 'utf8');
    expect(staged('firebase-settings.js')).toBe(schoolSettingsText(SETTINGS));
    expect(staged('index.html')).toBe(readFileSync(join(SITE, 'index.html'), 'utf8'));
  });

  test('names a file that it cannot read', () => {
    expect(rehearse('gone.js')).toMatchObject({ status: 1, stderr: expect.stringContaining('gone.js cannot be read') });
  });
});
