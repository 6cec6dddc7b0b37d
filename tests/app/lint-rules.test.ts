import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';

const MODEL = 'src/games/factory/model';
const ANALYSIS = 'src/games/factory/analysis';
const UI = 'src/games/factory/ui';

/** A folder, a line of code in it, and the rule that it breaks, if any. */
const CASES: [string, string, string?][] = [
  [UI, `import '../../../app/router';`, 'layers'],
  [UI, `export * from '../../../progress/store';`, 'layers'],
  [UI, `export const game = import('../../frenzy/model/state');`, 'layers'],
  [UI, `import '../../../kit/ports'; import '../scene/floor'; import 'preact';`],
  [MODEL, `import 'phaser';`, 'layers'],
  [MODEL, `import '../scene/floor';`, 'layers'],
  [MODEL, `import '../../../kit/ticks';`, 'layers'],
  [`${MODEL}/format`, `import '../../ui/panel';`, 'layers'],
  [MODEL, `import '../../../kit/random'; import 'zod/mini'; import './state';`],
  [ANALYSIS, `import 'preact/hooks';`, 'layers'],
  [ANALYSIS, `import 'dexie';`, 'layers'],
  [ANALYSIS, `import '../model/state';`],
  ['src/kit/art', `import '../../games/factory/model/state';`, 'layers'],
  ['src/kit/art', `import '../palette';`],
  ['src/cli', `import '../games/factory/model/state';`, 'layers'],
  ['src/cli', `import '../games/factory/headless';`],
  ['src/cli', `import '../games/factory/viewer';`, 'layers'],
  ['src/teacher', `import '../games/factory/viewer';`],
  ['src/teacher', `import '../games/factory/model/state';`, 'layers'],
  ['src/games/frenzy/ui', `import '../../factory/headless';`, 'layers'],
  ['src/progress', `import '../app/settings';`, 'layers'],
  [MODEL, `export const title = document.title;`, 'no-undef'],
  [MODEL, `export const now = performance.now();`, 'no-undef'],
  [ANALYSIS, `export const kept = localStorage.length;`, 'no-undef'],
  [ANALYSIS, `export const now = Date.now();`, 'no-restricted-globals'],
  ...['random', 'log', 'exp', 'pow', 'sin', 'cos', 'hypot'].map((name): [string, string, string] => [
    MODEL,
    `export const banned = Math.${name};`,
    'no-restricted-properties',
  ]),
  [MODEL, `export const { log } = Math;`, 'no-restricted-properties'],
  [MODEL, `export const root = 2 ** 0.5;`, 'no-power'],
  [MODEL, `export let root = 2; root **= 0.5;`, 'no-power'],
  [MODEL, `export const xs = [1]; for (let i = 0; i < xs.length; i++) xs[i] = Math.round(Math.sqrt(xs[i]));`],
  [UI, `export const wave = Math.sin(Date.now()) ** 2;`],
  [UI, `export function one() { return 1; }`, 'explicit-function-return-type'],
  ['tests', `export function one() { return 1; }`],
  ['tests', `export const loose: any = 1;`, 'no-explicit-any'],
  ['tests', `Promise.resolve(1);`, 'no-floating-promises'],
];

let diagnostics: { filename: string; code: string }[];

beforeAll(() => {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'shopfloor-lint-')));
  const put = (path: string, text: string) => {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  };
  for (const path of ['.oxlintrc.json', 'scripts/lint'])
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  put('package.json', '{ "type": "module" }');
  put('tsconfig.json', '{ "compilerOptions": { "strict": true } }');
  CASES.forEach(([folder, code], index) => put(`${folder}/case-${index}.ts`, code));
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--type-aware', '--format', 'json', 'src', 'tests'], {
    cwd: project,
    encoding: 'utf8',
    env: { ...process.env, PATH: `${join(ROOT, 'node_modules/.bin')}${delimiter}${process.env.PATH}` },
  });
  ({ diagnostics } = JSON.parse(stdout) as { diagnostics: typeof diagnostics });
  return () => rmSync(project, { recursive: true });
});

CASES.forEach(([folder, code, rule], index) => {
  test(`in ${folder}, ${code} ${rule ? `breaks ${rule}` : 'is allowed'}`, () => {
    const broken = diagnostics.filter(({ filename }) => filename.endsWith(`case-${index}.ts`));
    expect(broken.map((diagnostic) => /\((.*)\)/.exec(diagnostic.code)?.[1])).toEqual(rule ? [rule] : []);
  });
});
