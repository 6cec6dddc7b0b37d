import { expect, type Page } from '@playwright/test';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DRAWN, GAMES, button, click, pause, start } from './games';
import { test, versionOf } from './host';
import { asOldestBrowser } from './oldest';

const [factory] = GAMES;

const menu = (page: Page) => page.getByRole('link', { name: 'Play' });
const offer = (page: Page) => page.getByRole('region', { name: 'Update' });
const controller = (page: Page) => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
const cacheNames = (page: Page) => page.evaluate(async () => (await caches.keys()).sort());

/** Lets the page find itself idle. It needs Playwright's clock. */
async function idleUntil(page: Page, condition: () => Promise<boolean>) {
  await expect
    .poll(() => page.clock.fastForward(6000).then(condition), { timeout: 60_000, intervals: [250] })
    .toBe(true);
}

async function visit(page: Page, folder: string) {
  await page.goto(folder);
  await menu(page).waitFor();
  await idleUntil(page, async () => (await controller(page)) === `${folder}service-worker.js`);
}

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });
  test.beforeEach(({ context }) => context.clock.install());

  test('after one visit under a sub-path, an old browser plays everything offline, with the latest settings', async ({
    page,
    host,
  }) => {
    const folder = `${host.origin}/ops/year%201/`;
    host.publish('ops/year 1', 1);
    await asOldestBrowser(page);
    await page.goto(folder);
    await menu(page).waitFor();
    await idleUntil(page, async () => (await controller(page)) !== undefined);
    expect(host.requests.filter((path) => path.includes('portable/'))).toEqual([]);
    const devtools = await page.context().newCDPSession(page);
    expect(await devtools.send('Page.getAppManifest')).toMatchObject({ errors: [], manifest: { startUrl: folder } });

    const settings = async (mark?: string) => {
      const text = `const firebaseConfig = null; window.mark = '${mark}';`;
      if (mark) writeFileSync(join(host.root, 'ops/year 1/firebase-settings.js'), text);
      await page.reload();
      await menu(page).waitFor();
      return page.evaluate('window.mark');
    };
    expect(await settings('changed')).toBe('changed');
    host.meddle = (_, response) => Boolean(response.writeHead(503).end());
    expect(await settings('refused')).toBe('changed');
    host.meddle = () => true;
    expect(await settings('swallowed')).toBe('changed');
    host.cutOff();
    expect(await settings('cut off')).toBe('changed');

    for (const game of GAMES) {
      await page.goto(`${folder}index.html?from=${game.id}#${game.route}`);
      await start(game, page);
      if (game !== factory) continue;
      for (const tab of await page.getByRole('tab').all()) await tab.click();
      await game.finish(page);
      await click(page, /debrief/i);
      await expect(page.getByRole('heading', { level: 1 })).toContainText('Debrief');
    }
    await page.goto(`${folder}#/lab`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/lab/i);
  });

  test('an update leaves a run on its own version, and another copy alone', async ({ page, context, host }) => {
    // The second copy lies within the first one's scope.
    const [folder, inner] = [`${host.origin}/a/`, `${host.origin}/a/b/`];
    const first = host.publish('a', 1);
    await visit(page, folder);
    const neighbour = host.publish('a/b', 9);
    const tab = await context.newPage();
    await visit(tab, inner);
    expect(await versionOf(tab)).toBe(neighbour);
    await expect(offer(tab)).toBeHidden();
    await page.goto(`${folder}#${factory.route}`);
    await start(factory, page);
    await pause(page);

    const second = host.publish('a', 2);
    const last = readdirSync(join(host.root, 'a/assets')).sort()[3];
    host.meddle = (path, response) => path.endsWith(last) && Boolean(response.end('half a fi'));
    await tab.goto(folder);
    await idleUntil(tab, async () => host.requests.some((path) => path.endsWith(last)));
    await tab.reload();
    expect(await versionOf(tab), 'a half-uploaded version is not taken').toBe(first);

    host.meddle = undefined;
    await tab.evaluate(() => dispatchEvent(new Event('online')));
    await idleUntil(tab, () => offer(tab).isVisible());
    await expect(offer(tab)).toContainText('A new version of Shopfloor is ready.');
    await Promise.all([tab.waitForEvent('load'), tab.getByRole('link', { name: 'Credits' }).click()]);
    await tab.getByRole('heading', { name: 'Credits', level: 1 }).waitFor();
    expect(await versionOf(tab)).toBe(second);
    // A cache that no page uses shows when the worker has tidied up.
    await tab.evaluate((name) => caches.open(name), `shopfloor ${folder} unused`);
    await idleUntil(tab, async () => !(await cacheNames(tab)).includes(`shopfloor ${folder} unused`));

    await expect(offer(page)).toBeHidden();
    const fetched: string[] = [];
    page.on('response', (response) => fetched.push(`${response.status()} ${response.url()}`));
    await factory.finish(page);
    await click(page, /debrief/i);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Debrief');
    expect(fetched.length).toBeGreaterThan(0);
    expect(fetched.filter((line) => !/^200 .*(-v1-|icon\.svg)/.test(line))).toEqual([]);

    await page.reload();
    expect(await versionOf(page)).toBe(second);
    await idleUntil(page, async () => !(await cacheNames(page)).includes(`shopfloor ${folder} ${first}`));
    const kept = [`${folder} ${second}`, `${folder} settings`, `${inner} ${neighbour}`, `${inner} settings`];
    expect(await cacheNames(page)).toEqual(kept.map((name) => `shopfloor ${name}`).sort());
  });
});

test('with no service worker, a chunk that has gone brings an offer to reload, and the run is kept', async ({
  page,
  host,
}) => {
  // As on plain http.
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  host.publish('', 1);
  await page.goto(`${host.origin}/#${factory.route}`);
  await start(factory, page);
  await pause(page);
  const clock = await factory.progress(page).innerText();
  const second = host.publish('', 2);
  await click(page, 'Menu', 'Options');
  await expect(offer(page)).toContainText('part of this version has gone');
  await click(page, 'Done', 'Back to the factory', 'Reload');
  await Promise.all([page.waitForEvent('load'), click(page, 'Leave')]);
  await button(page, 'Resume').waitFor();
  expect(await versionOf(page)).toBe(second);
  await expect(factory.progress(page)).toHaveText(clock, { useInnerText: true });
});

test('a game’s bar follows the bytes, holds back the service worker, and can try again with no reload', async ({
  page,
  host,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.assign(navigator.serviceWorker, { register: () => Object.assign(window, { registered: true }) });
  });
  host.publish('', 1);
  let sendMore!: () => void;
  host.meddle = (path, response) => {
    if (!path.includes('/viewport-')) return false;
    response.writeHead(200, { 'Content-Type': 'text/javascript' });
    sendMore = () => response.write(' '.repeat(100_000));
    response.write(' ');
    return true;
  };
  await page.goto(`${host.origin}/#${factory.route}`);
  const bar = page.getByRole('progressbar', { name: 'Loading the game' });
  const share = () => bar.evaluate((element: HTMLProgressElement) => element.position);
  await expect.poll(share).toBeGreaterThan(0.5);
  await page.clock.fastForward(10_000);
  const before = await share();
  sendMore();
  await expect.poll(share).toBeGreaterThan(before + 0.05);
  expect(await share()).toBeLessThan(1);
  expect(await page.evaluate('window.registered')).toBeUndefined();

  await idleUntil(page, () => page.getByRole('heading', { name: 'The game could not be loaded' }).isVisible());
  host.meddle = undefined;
  await click(page, 'Try again');
  await page.locator(DRAWN).waitFor();
  await idleUntil(page, async () => (await page.evaluate('window.registered')) === true);
  expect(host.requests.filter((path) => path === '/')).toHaveLength(1);
});
