/** A course site, with scorm-again as its LMS. It serves packages as they come out of their zips. */
import type { BrowserContext, Frame, Page } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { PORTABLE, ROOT } from '../../scripts/paths.js';
import { serve } from '../../src/cli/serve';
import { packageFiles, settingsFor, type PackageOrder } from '../../src/lms/scorm/package';
import { readPortable } from '../../src/lms/scorm/portable';
import type { Edition } from '../../src/lms/scorm/settings';
import { builtIn } from '../teacher/builders';
import { expect, test as base, watchForFaults } from './fixtures';
import { studentAt } from './homework';

export interface Activity {
  url: string;
  edition: Edition;
}

/** One learner's record in the LMS, in the same words for both editions. */
export interface Kept {
  status?: string;
  score?: string;
  suspendData?: string;
  time?: string;
}

export interface Visit extends Kept {
  id?: string;
  name?: string;
  mode?: string;
  credit?: string;
}

type Cmi = Partial<
  Record<`${'lesson' | 'completion' | 'success'}_status` | 'suspend_data' | 'session_time', string>
> & {
  score?: { raw: string };
  core?: Cmi;
};

interface Call {
  name: string;
  args: string[];
  result: string;
  failing: boolean;
}

export function unzipInto(folder: string, zip: Uint8Array) {
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

async function courseSite(root: string) {
  copyFileSync(join(ROOT, 'tests/browser/scorm-lms.html'), join(root, 'index.html'));
  for (const script of ['scorm12.min.js', 'scorm2004.min.js'])
    copyFileSync(join(ROOT, 'node_modules/scorm-again/dist', script), join(root, script));
  const url = await serve({ root, port: 0, gzip: false });

  /** Goes by the manifest, as an LMS does. */
  function upload(zip: Uint8Array): Activity {
    const folder = mkdtempSync(join(root, 'package-'));
    unzipInto(folder, zip);
    const manifest = readFileSync(join(folder, 'imsmanifest.xml'), 'utf8');
    const edition = manifest.includes('<schemaversion>1.2<') ? '1.2' : '2004';
    return { url: `${url}${basename(folder)}/${/<resource .*href="(.*?)"/.exec(manifest)![1]}`, edition };
  }

  async function add({ levels = ['bird-boxes'], ...order }: Partial<PackageOrder> & { levels?: string[] } = {}) {
    const settings = settingsFor({
      edition: '1.2',
      content: { levels: builtIn(...levels) },
      breakRoom: true,
      ...order,
    });
    const portable = await readPortable((name) => readFile(join(PORTABLE, name)));
    return upload(zipSync(packageFiles(portable, settings, order.school), { level: 0 }));
  }
  return { root, url, upload, add };
}

function cmiOf(edition: Edition, visit: Visit) {
  const { id = 'S001', name = 'Lovelace, Ada', mode = 'normal', credit = 'credit', status, score } = visit;
  const suspend_data = visit.suspendData ?? '';
  if (edition === '1.2') {
    const core = { student_id: id, student_name: name, lesson_mode: mode, credit, score: { raw: score ?? '' } };
    return { suspend_data, core: { ...core, lesson_status: status ?? 'not attempted' } };
  }
  return {
    ...{ suspend_data, learner_id: id, learner_name: name, mode, credit },
    completion_status: status === 'passed' ? 'completed' : (status ?? 'unknown'),
    success_status: status === 'passed' ? status : 'unknown',
    ...(score && { score: { raw: score, scaled: `${Number(score) / 100}` } }),
  };
}

/** The rules that scorm-again's 1.2 mode does not hold a package to, and that it refused nothing. */
function expectConforming(calls: Call[]) {
  const writes = calls.filter(({ name }) => name === 'SetValue');
  const written = (element: RegExp) => writes.filter(({ args }) => element.test(args[0])).map(({ args }) => args[1]);
  for (const data of written(/suspend_data/)) expect(data).toMatch(/^[ -~]{0,4096}$/);
  for (const exit of written(/\.exit$/)) expect(exit).toBe('suspend');
  expect(calls.slice(calls.findIndex(({ name }) => name === 'Finish')).map(({ name }) => name)).toEqual(['Finish']);
  expect(calls.filter(({ result, failing }) => result === 'false' && !failing)).toEqual([]);
}

/** Opens the activity in the course page's frame. */
export async function launch(page: Page, { url, edition }: Activity, visit: Visit = {}) {
  const { origin } = new URL(url);
  if (!page.url().startsWith(origin)) await page.goto(origin);
  const [frame] = await Promise.all([
    page.waitForEvent('framenavigated', (one) => one.url().startsWith(url)),
    page.evaluate(`launch(...${JSON.stringify([url, edition, cmiOf(edition, visit)])})`),
  ]);
  const status = frame.getByRole('complementary', { name: 'Status' });
  await status.getByRole('button', { name: 'Exit' }).waitFor();
  const calls = () => page.evaluate<Call[]>('lms.calls');

  async function kept(): Promise<Kept> {
    const cmi = await page.evaluate<Cmi>('lms.kept');
    const { score, session_time: time, lesson_status, completion_status, success_status } = cmi.core ?? cmi;
    const state = lesson_status ?? (success_status === 'passed' ? success_status : completion_status);
    return { status: state, score: score?.raw ?? '', suspendData: cmi.suspend_data, time };
  }

  /** Takes the frame away, as leaving the course page does. */
  async function close() {
    await page.evaluate(() => document.querySelector('iframe')!.remove());
    expectConforming(await calls());
    return kept();
  }
  return { ...playerIn(frame), frame, status, calls, kept, close };
}

/** The controls are found the same way in a frame as in a page. */
export function playerIn(frame: Frame | Page) {
  const student = studentAt(frame as Page);
  const { button, press } = student;

  async function runToEnd() {
    await expect(async () => {
      // The button takes another name when the run ends.
      const toEnd = button('Run to end').and(frame.locator(':enabled'));
      if (await toEnd.isVisible()) await toEnd.click({ timeout: 1000 });
      await expect(frame.getByRole('dialog').getByRole('button', { name: 'Debrief' })).toBeVisible({ timeout: 500 });
    }).toPass();
  }

  return {
    ...student,
    runToEnd,
    go: (route: string) => frame.evaluate((hash) => void (location.hash = hash), route),
    /** Level 1's default setup earns three stars. */
    async win() {
      await press('Default setup', 'Start');
      await runToEnd();
    },
    async lose() {
      await press('Default setup', 'Skip the guide');
      const step = button(/Resources/);
      if ((await step.getAttribute('aria-expanded')) !== 'true') await step.click();
      await press('Lower Operators', 'Start', 'Start anyway');
      await runToEnd();
    },
  };
}

/** Gives every run the same luck. */
async function fixLuck(context: BrowserContext) {
  await context.addInitScript(() => {
    const fill = crypto.getRandomValues.bind(crypto);
    const drawn = (words: Uint32Array<ArrayBuffer>) =>
      words instanceof Uint32Array ? fill(words).fill(1, 0, 1) : fill(words);
    Object.assign(crypto, { getRandomValues: drawn });
  });
}

export const test = base.extend<{ course: Awaited<ReturnType<typeof courseSite>>; anotherPc: () => Promise<Page> }>({
  course: async ({ context }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'shopfloor-course-'));
    await fixLuck(context);
    await use(await courseSite(root));
    rmSync(root, { recursive: true });
  },
  anotherPc: async ({ browser, faults, harmless, viewport }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ viewport });
      contexts.push(context);
      await watchForFaults(context, faults, harmless);
      await fixLuck(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
