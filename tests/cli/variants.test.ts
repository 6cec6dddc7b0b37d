import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { edited } from '../games/factory/builders';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-variants-'));
afterAll(() => rmSync(folder, { recursive: true }));

function shopfloor(...args: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'bin/shopfloor.js'), ...args], { cwd: folder, encoding: 'utf8' });
}

function levelWith(variants: object[]) {
  const lesson = { objective: 'Ship it.', controls: ['machines.saw'] };
  const text = edited((level: object) => Object.assign(level, { lesson, variants }));
  writeFileSync(join(folder, 'pegs.json'), text);
  return 'pegs.json';
}

test('simulate and solve take a variant', () => {
  // The worked case scores $29.95 in 108 minutes, and this adds $1 a minute.
  const level = levelWith([{}, { overheadPerHour: 60 + 60 }]);
  const json = (command: string): unknown => JSON.parse(shopfloor(command, level, '--variant', '2', '--json').stdout);
  expect(json('simulate')).toMatchObject({ variant: 2, runs: [{ score: -78.05 }] });
  expect(json('solve')).toMatchObject({ variant: 2, default: { meanScore: -78.05 } });
});

test.each([
  [['coffee-beans', '--variant', '9'], 'coffee-beans: there is no variant 9. They run from 1 to 8.\n'],
  [['2', '--variant', '1'], '2: this level has no variants. Leave out --variant.\n'],
])('simulate %j says what there is', (args, stderr) => {
  expect(shopfloor('simulate', ...args)).toMatchObject({ status: 1, stdout: '', stderr });
});

test('check finds a faulty variant', () => {
  expect(shopfloor('check', levelWith([{}, { cash: -5 }]))).toMatchObject({
    status: 1,
    stderr: 'pegs.json: variant 2, cash: is negative. Use 0 or more.\n',
  });
});
