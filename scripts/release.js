/** `npm run release`: the site, the SCORM packages and the portable folder, as zips. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { CLI, ROOT, SITE } from './paths.js';
import { main, run } from './run.js';
import { buildIfStale, cli, site } from './targets.js';

/** `npm run release -- DIR` writes elsewhere. */
const OUT = process.argv[2] ? resolve(process.env.INIT_CWD ?? '', process.argv[2]) : join(ROOT, 'dist-release');

/**
 * @param {string} folder
 * @param {string} name
 */
async function zipFolder(folder, name) {
  const { zipSync } = await import('fflate');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => !path.endsWith('.built-from') && statSync(join(folder, path)).isFile())
    .map((path) => /** @type {const} */ ([path.replaceAll(sep, '/'), readFileSync(join(folder, path))]));
  writeFileSync(join(OUT, name), zipSync(Object.fromEntries(files)));
}

/** @param {string[]} args */
function shopfloor(...args) {
  run(process.execPath, [join(CLI, 'main.js'), ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
}

await main(async () => {
  ensureDependencies();
  buildIfStale(site);
  buildIfStale(cli);
  mkdirSync(OUT, { recursive: true });
  await zipFolder(SITE, 'shopfloor-site.zip');
  shopfloor('scorm', '--out', join(OUT, 'shopfloor-scorm-1.2.zip'));
  shopfloor('scorm', '--out', join(OUT, 'shopfloor-scorm-2004.zip'), '--edition', '2004');
  const aside = mkdtempSync(join(tmpdir(), 'shopfloor-release-'));
  try {
    shopfloor('portable', '--out', join(aside, 'shopfloor'));
    await zipFolder(aside, 'shopfloor-portable.zip');
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
  for (const name of readdirSync(OUT).filter((file) => /^shopfloor-.*\.zip$/.test(file))) {
    console.log(`${join(OUT, name)}  ${(statSync(join(OUT, name)).size / 1e6).toFixed(1)} MB`);
  }
});
