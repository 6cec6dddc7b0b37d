import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { CLI, ROOT } from '../../scripts/paths.js';
import { caseText, edited } from '../games/factory/builders';

const folder = mkdtempSync(join(tmpdir(), 'shopfloor-commands-'));
afterAll(() => rmSync(folder, { recursive: true }));

function run(program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], { cwd: folder, encoding: 'utf8' });
  return { status, stdout, stderr };
}

const shopfloor = (...args: string[]) => run(join(ROOT, 'bin/shopfloor.js'), ...args);
const json = (...args: string[]) => JSON.parse(shopfloor(...args, '--json').stdout);

function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return name;
}

test('simulate prints the report of a level file, saved as Notepad saves it', () => {
  const level = file(
    'one order.json',
    Buffer.from(`\uFEFF${caseText('one-order').replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  expect(json('simulate', level)).toMatchObject({
    level: 'one-order',
    runs: [{ seed: 1, result: 'completed', minutes: 108, score: 29.95 }],
    summary: {
      profit: { mean: -420.05, low: -420.05, high: -420.05 },
      score: { mean: 29.95, low: 29.95, high: 29.95 },
    },
  });
  expect(shopfloor('simulate', level).stdout).toMatch(/completed +108 .* \$29\.95/);
});

test('replications run seeds in a row, each as it runs alone', () => {
  const { runs, summary } = json('simulate', 'loudspeakers', '--seed', '5', '--replications', '3');
  expect(runs.map(({ seed }: { seed: number }) => seed)).toEqual([5, 6, 7]);
  expect(runs[2]).toEqual(json('simulate', 'loudspeakers', '--seed', '7').runs[0]);
  expect(summary.score.mean).toBeCloseTo((runs[0].score + runs[1].score + runs[2].score) / 3);
  expect(summary.score.low).toBeLessThan(summary.score.mean);
});

test('a plan file takes the place of the default, and a lost run is no error', () => {
  const plan = file('idle.json', '{"workers": [], "activities": {}, /* nothing */}');
  const { status, stdout } = shopfloor('simulate', 'skateboard-decks', '--plan', plan, '--json');
  expect([status, JSON.parse(stdout).runs[0].result]).toEqual([0, 'failed-orders']);
});

test.each(['check', 'simulate'])('%s names a fault and its remedy, with no stack trace', (command) => {
  const level = file(
    'bad.json',
    edited((bad) => (bad.stations[2].door = [11, 0])),
  );
  expect(shopfloor(command, level)).toEqual({
    status: 1,
    stdout: '',
    stderr: 'bad.json: stations[2].door: [11, 0] is blocked by the station "ship". Choose a free tile beside it.\n',
  });
});

test('check warns of a default plan that cannot work', () => {
  const level = file(
    'greedy.json',
    edited((greedy) => (greedy.defaultPlan.activities.buy.quantity = 11)),
  );
  expect(shopfloor('check', level)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('“Buy” can never start'),
  });
});

test('a warning changes neither the exit status nor the report', () => {
  const level = file(
    'dear.json',
    edited((dear) => (dear.parts[0].value = 50)),
  );
  expect(shopfloor('check', level)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: parts\[0\]\.value/),
  });
  expect(json('simulate', level).runs[0].minutes).toBe(108);
  expect(shopfloor('check', 'skateboard-decks')).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [['check', 'skateboard-deck'], 'Did you mean "skateboard-decks"?'],
  [['check', 'gone.json'], 'gone.json: There is no such file.'],
  [['check', '.'], 'This is a folder.'],
  [['check', `${file('plain.txt', '')}/level.json`], 'There is no such file.'],
  [['check', file('huge.json', ' '.repeat(3_000_000))], 'over the limit of 2 MB'],
  [['simulate', 'loudspeakers', '--plan', 'gone.json'], 'gone.json: There is no such file.'],
  [['simulate', 'loudspeakers', '--replications', '0'], 'Give a whole number from 1'],
  [['simulate', 'loudspeakers', '--seed', '1.5'], 'Give a whole number'],
  [['simulat'], 'Unknown command "simulat"'],
])('%j is refused in one line', (args, message) => {
  const { status, stderr } = shopfloor(...args);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});

test('levels lists the campaign in order, and adding a level is adding a file', () => {
  const listed = json('levels');
  expect(listed.slice(0, 2)).toEqual([
    { id: 'skateboard-decks', title: 'Skateboard decks' },
    { id: 'loudspeakers', title: 'Loudspeakers' },
  ]);
  const copy = join(folder, 'package');
  cpSync(CLI, join(copy, 'dist-cli'), { recursive: true });
  cpSync(join(ROOT, 'levels'), join(copy, 'levels'), { recursive: true });
  file('package/package.json', readFileSync(join(ROOT, 'package.json')));
  file('package/levels/factory/99-one-order.json', caseText('one-order'));
  const { stdout } = run(join(copy, 'dist-cli/main.js'), 'levels', '--json');
  expect(JSON.parse(stdout)).toEqual([...listed, { id: 'one-order', title: 'One order' }]);

  file('package/levels/factory/._99-one-order.json', 'Left by macOS');
  file('package/levels/factory/99-second.JSON', caseText('one-order'));
  expect(run(join(copy, 'dist-cli/main.js'), 'levels', '--json')).toEqual({
    status: 1,
    stdout,
    stderr:
      '99-second.JSON: id: "one-order" repeats the id of the level in 99-one-order.json. Give each level its own.\n',
  });
});
