import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { PORTABLE, ROOT, SITE } from '../../scripts/paths.js';
import { LIBRARIES } from '../../src/app/pages/libraries';
import type { Plan } from '../../src/games/factory/model/format/plan-schema';
import { decodeText } from '../../src/kit/decode-text';
import { solved, solvedFiles } from '../games/factory/course/best-plans';
import { expect, test } from './fixtures';

const [firstLevelFile] = readdirSync(join(ROOT, 'levels/factory')).sort();
const firstLevelText = decodeText(readFileSync(join(ROOT, 'levels/factory', firstLevelFile)));
const firstLevelId = /"id":\s*"(.*?)"/.exec(firstLevelText)![1];

async function expectPlays(page: Page, url: string) {
  await page.goto(url);
  await expect(page.getByRole('link', { name: 'Play' })).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('1em Inter')).length)).toBe(1);
  await page.goto(`${url}#/factory/${firstLevelId}`);
  await expect(page.locator('canvas').first()).toBeVisible();
}

test('the hosted site plays under a sub-path', async ({ page }) => {
  await page.route('**/*', (route) => {
    const [, file] = new URL(route.request().url()).pathname.split('/course/ops/');
    return file === undefined ? route.abort() : route.fulfill({ path: join(SITE, file || 'index.html') });
  });
  await expectPlays(page, '/course/ops/');
});

test.describe('the best known plans', () => {
  const bare = (text: string) => text.replaceAll(/\\n|[\s\\"'`]/g, '');

  for (const folder of [join(SITE, 'assets'), PORTABLE]) {
    test(`are not in ${basename(folder)}, though the default plans are`, () => {
      const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
      const bundled = bare(scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join(''));
      const holds = ({ activities }: Plan) => bundled.includes(bare(JSON.stringify(activities)));
      const wholePlans = solvedFiles.map(solved).filter(({ level }) => !level.lesson?.controls);
      expect(wholePlans.map(({ level, best }) => [holds(level.defaultPlan), holds(best)])).toEqual(
        Array(5).fill([true, false]),
      );
    });
  }
});

test('the menu loads under 150 kB gzipped, and nothing of the game', async ({ page }) => {
  const files: Buffer[] = [];
  page.on('request', (request) => files.push(readFileSync(join(SITE, new URL(request.url()).pathname))));
  await page.goto('/index.html');
  await page.getByRole('link', { name: 'Play' }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect(files.reduce((bytes, file) => bytes + gzipSync(file).length, 0)).toBeLessThan(150_000);
  expect(files.filter((file) => /phaser\.io|\$Zod/.test(file.toString()))).toHaveLength(0);
});

test('the portable build is one classic script that plays and saves from a file', async ({ page }) => {
  const url = pathToFileURL(join(PORTABLE, 'index.html')).href;
  await page.goto(`${url}#/users`);
  await expect(page.locator('script[src$="shopfloor.js"]')).toHaveJSProperty('type', '');
  await expect(page.locator('script[type], link[rel=manifest]')).toHaveCount(0);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByText('Playing as Ada').waitFor();
  await page.reload();
  await expect(page.getByText('Playing as Ada')).toBeVisible();
  await expectPlays(page, url);
});

test('the site carries a copy of the portable build', () => {
  const files = readdirSync(PORTABLE);
  expect(files.filter((file) => /\.(js|css)$/.test(file))).toEqual(['firebase-settings.js', 'shopfloor.js']);
  for (const file of files) {
    expect(readFileSync(join(SITE, 'portable', file)).equals(readFileSync(join(PORTABLE, file)))).toBe(true);
  }
});

test('both builds ship a licence for everything in the credits', () => {
  for (const folder of [SITE, PORTABLE]) {
    const headings = readFileSync(join(folder, 'licences.txt'), 'utf8').match(/^## .*/gm)!;
    const unlicensed = LIBRARIES.filter(
      (library) => !headings.some((line) => line.startsWith(`## ${library.package}`) && line.includes(library.licence)),
    );
    expect(unlicensed).toEqual([]);
  }
});
