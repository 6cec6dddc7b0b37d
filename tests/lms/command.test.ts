/** The commands run from the files that an installed package has, and `npm run release` from the checkout. */
import { strFromU8, unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PORTABLE, ROOT } from '../../scripts/paths.js';
import { assignmentText } from '../../src/teacher/assignment/assignment-file';
import { caseText } from '../games/factory/builders';
import { LEVEL_TEXTS, anAssignment } from '../teacher/builders';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-packages-'));
const at = (...path: string[]) => join(folder, ...path);
/** Only the hosted site's page links to the web manifest. */
const BUILD = readdirSync(PORTABLE).filter((name) => !/^\.|\.webmanifest$/.test(name));

beforeAll(() => {
  for (const path of ['bin', 'dist-cli', 'levels', 'package.json'])
    cpSync(join(ROOT, path), at('installed', path), { recursive: true });
  cpSync(PORTABLE, at('installed/dist/portable'), { recursive: true });
  writeFileSync(at('week 3.json'), assignmentText(anAssignment()));
  writeFileSync(at('my level.json'), caseText('one-order'));
  writeFileSync(at('school.js'), 'const firebaseConfig = { apiKey: "key", projectId: "our-school" };');
});
afterAll(() => rmSync(folder, { recursive: true }));

function shopfloor(args: string[], site = '') {
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, SHOPFLOOR_SITE: site } } as const;
  return spawnSync(process.execPath, [at('installed/bin/shopfloor.js'), ...args], options);
}

function opened(zip: string) {
  const files = unzipSync(readFileSync(at(zip)));
  const text = (name: string) => strFromU8(files[name]);
  return {
    names: Object.keys(files).sort(),
    text,
    settings: (): unknown => runInNewContext(`${text('shopfloor-package.js')}; shopfloorPackage`),
  };
}

test('scorm takes levels by id or number, into a folder that it makes', () => {
  const { stdout } = shopfloor(['scorm', '--out', 'new/a.zip', '--levels', 'loudspeakers, 1,3', '--no-break-room']);
  expect(stdout).toBe('Wrote new/a.zip: SCORM 1.2, 2 levels, without the break room.\n');
  expect(opened('new/a.zip').settings()).toMatchObject({
    title: 'Shopfloor: Bird boxes and Loudspeakers',
    levels: ['bird-boxes', 'loudspeakers'],
    breakRoom: false,
  });
});

test('scorm takes a range of levels and a level file, and warns of a name that an LMS may refuse', () => {
  expect(shopfloor(['scorm', '--out', 'noext', '--levels', 'my level.json,1-3']).stderr).toContain(
    'does not end in .zip',
  );
  expect(opened('noext').settings()).toMatchObject({
    levels: ['bird-boxes', 'skateboard-decks', 'loudspeakers', expect.stringMatching(/^file-/)],
  });
  expect(opened('noext').text('shopfloor-package.js')).toContain('One order');
});

test('scorm takes an assignment, a title, Firebase settings and a class code', () => {
  const flags = ['--title', 'R&D', '--firebase', 'school.js', '--class-code', 'abcd2345', '--edition', '2004'];
  shopfloor(['scorm', '--out', 'b.zip', '--assignment', 'week 3.json', ...flags]);
  const { settings, text } = opened('b.zip');
  expect(settings()).toMatchObject({
    edition: '2004',
    title: 'R&D',
    assignment: anAssignment(),
    classCode: 'ABCD2345',
  });
  expect(text('firebase-settings.js')).toContain('our-school');
});

test.each([
  [['--levels', 'bird-box'], 'Did you mean "bird-boxes"?'],
  [['--levels', 'gone.json'], 'gone.json: There is no such file'],
  [['--levels', '3-1'], 'is not a range of levels'],
  [['--levels', ''], 'Choose at least one level.'],
  [['--edition', '3'], 'Allowed choices are 1.2, 2004'],
  [['--levels', '1', '--assignment', 'week 3.json'], 'cannot be used with'],
  [['--firebase', 'week 3.json'], 'week 3.json: The apiKey is missing'],
  [['--out', 'week 3.json'], 'This is not a zip, so it was not replaced'],
])('scorm refuses %j', (flags, message) => {
  expect(shopfloor(['scorm', '--out', 'bad.zip', ...flags])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(at('bad.zip'))).toBe(false);
});

test('portable updates its own folder, and leaves other files and a school’s settings alone', () => {
  mkdirSync(at('stick'));
  writeFileSync(at('stick/notes.txt'), 'mine');
  expect(shopfloor(['portable', '--out', 'stick']).status).toBe(0);
  expect(readdirSync(at('stick')).sort()).toEqual([...BUILD, 'notes.txt'].sort());
  for (const name of ['shopfloor.js', 'firebase-settings.js']) writeFileSync(at('stick', name), 'old');
  shopfloor(['portable', '--out', 'stick']);
  expect(readFileSync(at('stick/shopfloor.js')).equals(readFileSync(join(PORTABLE, 'shopfloor.js')))).toBe(true);
  expect(readFileSync(at('stick/firebase-settings.js'), 'utf8')).toBe('old');
});

test('portable writes nothing over someone’s own page, or from a missing build', () => {
  mkdirSync(at('site'));
  writeFileSync(at('site/index.html'), 'mine');
  expect(shopfloor(['portable', '--out', 'site']).stderr).toContain('it would replace index.html');
  expect(readdirSync(at('site'))).toEqual(['index.html']);
  expect(shopfloor(['portable', '--out', 'site/new'], 'unbuilt').stderr).toContain('There is no whole portable build');
});

test('npm run release writes the site, both packages and the portable folder', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(ROOT, 'scripts/release.js'), at('release')], {
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  expect(opened('release/shopfloor-site.zip').names).toEqual(
    expect.arrayContaining(['index.html', 'portable/shopfloor.js']),
  );
  expect(opened('release/shopfloor-portable.zip').names).toEqual(BUILD.map((name) => `shopfloor/${name}`).sort());
  for (const edition of ['1.2', '2004']) {
    const { names, text, settings } = opened(`release/shopfloor-scorm-${edition}.zip`);
    const listed = [...text('imsmanifest.xml').matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
    expect(listed.sort()).toEqual([...BUILD, 'shopfloor-package.js'].sort());
    expect(names).toEqual([...listed, 'imsmanifest.xml'].sort());
    expect(names.filter((name) => name.endsWith('.mjs'))).toEqual([]);
    expect(settings()).toMatchObject({ edition, levels: Object.keys(LEVEL_TEXTS), breakRoom: true });
  }
});
