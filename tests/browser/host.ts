/** A web host of a test's own, whose copies of the site can be replaced, and whose network can fail. */
import type { Page } from '@playwright/test';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import sirv from 'sirv';
import { SITE } from '../../scripts/paths.js';
import { stampRelease } from '../../scripts/vite/offline';
import { WORKER_FILE, versionIn } from '../../src/app/offline/release';
import { test as base } from './fixtures';

const ASSET = /-[\w-]{8}\.(?:js|css)\b/g;

/** The built site as a later build would be: no script or style sheet keeps its name. Returns its version. */
function publish(folder: string, edition: number) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(SITE, folder, { recursive: true, filter: (path) => !['assets', 'portable'].includes(basename(path)) });
  mkdirSync(join(folder, 'assets'));
  const names = readdirSync(join(SITE, 'assets'));
  const endings = new Set(names.flatMap((name) => name.match(ASSET) ?? []));
  const renamed = (text: string) => text.replace(ASSET, (end) => (endings.has(end) ? `-v${edition}${end}` : end));
  for (const name of ['index.html', ...names.map((one) => `assets/${one}`)]) {
    writeFileSync(join(folder, renamed(name)), renamed(readFileSync(join(SITE, name), 'latin1')), 'latin1');
  }
  stampRelease(folder, readFileSync(join(SITE, WORKER_FILE), 'utf8').replace(/.*\n/, ''));
  return versionIn(readFileSync(join(folder, 'index.html'), 'utf8'))!;
}

async function openHost(root: string) {
  mkdirSync(root, { recursive: true });
  const files = sirv(root, { dev: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') });
  const host = {
    origin: '',
    root,
    requests: [] as string[],
    /** Returns true if it has dealt with the request. */
    meddle: undefined as ((path: string, response: ServerResponse) => boolean) | undefined,
    publish: (path: string, edition: number) => publish(join(root, path), edition),
    cutOff: () => void (host.meddle = (_, response) => Boolean(response.destroy())),
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    host.requests.push(request.url!);
    if (!host.meddle?.(request.url!, response)) files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  host.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return host;
}

export const test = base.extend<{ host: Awaited<ReturnType<typeof openHost>> }>({
  harmless: /^Failed to load resource/,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use, info) {
    const host = await openHost(info.outputPath('host'));
    await use(host);
    host.close();
    rmSync(host.root, { recursive: true });
  },
});

export function versionOf(page: Page) {
  return page.locator('meta[name=shopfloor-version]').getAttribute('content');
}
