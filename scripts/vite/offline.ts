import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { PAGE_FILE, VERSION_META, WORKER_FILE, type Release } from '../../src/app/offline/release.ts';
import { SETTINGS_FILE } from '../../src/cloud/school-settings.ts';
import { BROWSERS } from './browsers.ts';

const VERSION = new RegExp(`(?<=name="${VERSION_META}" content=")\\w*`);

function filesIn(folder: string): string[] {
  const top = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const assets = readdirSync(join(folder, 'assets')).map((name) => `assets/${name}`);
  return [...top.map(({ name }) => name), ...assets]
    .filter((name) => !name.startsWith('.') && ![PAGE_FILE, WORKER_FILE, SETTINGS_FILE].includes(name))
    .sort();
}

/** Gives the site in `folder` its version, and its worker the list of its files. */
export function stampRelease(folder: string, workerCode: string): void {
  const files: Release['files'] = filesIn(folder).map((url) => {
    const hash = createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest();
    // With no revision, the browser's own cache may answer, so a first visit fetches nothing twice.
    const revision = url.startsWith('assets/') ? null : hash.toString('hex', 0, 6);
    return { url, revision, integrity: `sha256-${hash.toString('base64')}` };
  });
  const page = readFileSync(join(folder, PAGE_FILE), 'utf8').replace(VERSION, '');
  const version = createHash('sha256').update(page).update(JSON.stringify(files)).digest('hex').slice(0, 12);
  const release: Release = { version, files: [...files, { url: PAGE_FILE, revision: version }] };
  writeFileSync(join(folder, PAGE_FILE), page.replace(VERSION, version));
  writeFileSync(join(folder, WORKER_FILE), `self.release = ${JSON.stringify(release)};\n${workerCode}`);
}

async function bundleWorker(): Promise<string> {
  const lib = { entry: 'src/app/offline/worker/main.ts', formats: ['iife' as const], name: 'worker' };
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, target: BROWSERS, lib },
  });
  const [bundle] = [built].flat();
  if (!('output' in bundle)) throw new Error('Vite gave no service worker.');
  return bundle.output[0].code;
}

/** Makes the hosted site one that can be installed, and played offline. */
export function offline(): Plugin {
  return {
    name: 'shopfloor:offline',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: () => [
        { tag: 'meta', attrs: { name: VERSION_META, content: 'unstamped' }, injectTo: 'head' },
        { tag: 'link', attrs: { rel: 'manifest', href: './manifest.webmanifest' }, injectTo: 'head' },
      ],
    },
    async writeBundle({ dir }) {
      stampRelease(dir!, await bundleWorker());
    },
  };
}
