import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { CLI, ROOT } from '../../scripts/paths.js';
import { problemsOf } from '../../src/games/factory/editor/problems/problems';
import { caseText, edited, type Json } from '../games/factory/builders';
import { chancy } from '../games/factory/experiments/plants';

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

test.each([
  { cash: 5000, status: 0 },
  { cash: -1, status: 1 },
])('check gives the editor’s warnings, each once, and exits with $status', ({ cash, status }) => {
  const text = edited((level) => {
    level.cash = cash;
    level.activities.shift();
    delete level.defaultPlan.activities.buy;
    level.activities[1].time = 900;
    level.defaultPlan.activities.cut.batch = 50;
    level.variants = [{ 'orders[0].at': 90, horizon: 60 }];
  });
  const checked = shopfloor('check', file('a.json', text));
  const printed = checked.stderr.split('\n').filter((line) => line.includes(': warning: '));
  const shown = problemsOf(JSON.parse(text)).filter(({ severity }) => severity === 'warning');
  expect(printed).toEqual(shown.map(({ place, message }) => `a.json: warning: ${place}: ${message}`));
  for (const words of ['Nothing supplies', 'above the capacity', 'can never start', 'closes before']) {
    expect(checked.stderr).toContain(words);
  }
  expect(checked.status).toBe(status);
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
  [['simulate', 'loudspeakers', '--json', '--csv'], "'--csv' cannot be used with option '--json'"],
  [['simulate', 'loudspeakers', '--compare', 'gone.json'], 'gone.json: There is no such file.'],
  [['simulate', 'loudspeakers', '--sweep', 'workers.handlers'], 'Did you mean "workers.handler"?'],
  [['simulate', 'loudspeakers', '--sweep', 'workers.handler', '--from', '3', '--to', '1'], 'runs backwards'],
  [['simulate', 'loudspeakers', '--to', '3'], 'Add --sweep LEVER.'],
  [['simulat'], 'Unknown command "simulat"'],
])('%j is refused in one line', (args, message) => {
  const { status, stderr } = shopfloor(...args);
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
});

test('levels lists the campaign in order, and adding a level is adding a file', () => {
  const listed = json('levels');
  expect(listed.slice(1, 3)).toEqual([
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

const CHANCY = file('chancy.json', edited(chancy));
const { defaultPlan } = JSON.parse(edited(chancy));
const TWO_SAWS = file('two-saws.json', JSON.stringify({ ...defaultPlan, machines: { saw: 2 } }));

function csv(...args: string[]) {
  const { data, errors } = Papa.parse<Json>(shopfloor(...args, '--csv').stdout, {
    header: true,
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  expect(errors).toEqual([]);
  return data;
}

test('the CSV has a row of plain numbers for each run, and the summary has the on-time rate', () => {
  const args = ['simulate', CHANCY, '--replications', '3'];
  const { runs, summary } = json(...args);
  expect(csv(...args)).toMatchObject(
    runs.map(({ seed, result, profit, score, onTimeRate }: Json) => ({
      seed,
      result,
      profit,
      score,
      onTimeRate: expect.closeTo(onTimeRate, 5),
    })),
  );
  expect(summary.onTimeRate.mean).toBeCloseTo((runs[0].onTimeRate + runs[1].onTimeRate + runs[2].onTimeRate) / 3);
  expect(shopfloor(...args).stdout).toMatch(/Mean on-time rate [\d.]+%, 95% interval [\d.]+% to [\d.]+%/);
});

test('--compare runs both plans on the same thirty seeds, and gives a verdict', () => {
  const args = ['simulate', CHANCY, '--compare', TWO_SAWS];
  const { summary, compare } = json(...args);
  expect(compare.runs).toEqual(json('simulate', CHANCY, '--plan', TWO_SAWS, '--replications', '30').runs);
  expect(compare.difference.score.mean).toBeCloseTo(compare.summary.score.mean - summary.score.mean);
  expect(shopfloor(...args).stdout).toMatch(
    new RegExp(`Saw: how many, from 1 to 2[^]*\ndifference[^]*${compare.headline}`),
  );
  expect(csv(...args, '--replications', '2').map(({ plan, seed }) => `${plan} ${seed}`)).toEqual([
    'original 1',
    'original 2',
    'changed 1',
    'changed 2',
  ]);
});

test("--sweep tries the range and the textbook's answer", () => {
  const lever = 'activities.buy-beans.quantity';
  const args = ['simulate', 'coffee-beans', '--sweep', lever, '--from', '20', '--to', '22', '--replications', '2'];
  const { sweep } = json(...args);
  const values = sweep.points.map(({ value }: Json) => value);
  expect(values).toEqual(expect.arrayContaining([20, 21, 22, sweep.textbook.value]));
  expect(csv(...args).map((row) => row[lever])).toEqual(values.flatMap((value: number) => [value, value]));
  expect(shopfloor(...args).stdout).toContain(`Textbook, Economic order quantity: ${sweep.textbook.value}.`);
});

test("a plan that changes a level's fixed controls runs as given, with a warning", () => {
  const lesson = { objective: 'Choose a batch', controls: ['activities.cut.batch'] };
  const level = file('fixed.json', JSON.stringify({ ...JSON.parse(edited(chancy)), lesson }));
  const { status, stdout, stderr } = shopfloor('simulate', level, '--plan', TWO_SAWS, '--json');
  expect([status, JSON.parse(stdout).runs[0].expenses.machinePurchase]).toEqual([0, 800]);
  expect(stderr).toMatch(/^two-saws.json: warning: .*fixes.*Saw: how many, from 1 to 2\.\n$/);
  expect(shopfloor('simulate', level, '--plan', file('same.json', JSON.stringify(defaultPlan))).stderr).toBe('');
});

test('solve prints a plan that simulate takes as it is, and that beats the default', () => {
  const level = file(
    'overstaffed.json',
    edited((spec) => {
      spec.defaultPlan.workers.push({ role: 'handler' });
      spec.lesson = { objective: 'Hire no more than it takes.', controls: ['workers.handler'] };
    }),
  );
  const { stdout } = shopfloor('solve', level, '--json');
  const score = (...args: string[]) => json('simulate', level, ...args).summary.score.mean;
  expect(score('--plan', file('solved.json', stdout))).toBe(JSON.parse(stdout).best.meanScore);
  expect(JSON.parse(stdout).best.meanScore).toBeGreaterThan(score());
  expect(shopfloor('solve', level).stdout).toMatch(/Handlers = \d\n\n.*won 300 of 300 runs.*Suggested stars: /s);
  const spoilt = file('spoilt.json', stdout.replace('"saw": 1', '"saw": 99'));
  expect(shopfloor('simulate', level, '--plan', spoilt).stderr).toContain('plan.machines.saw: 99 is above its limit');
});

test('a built-in level answers to its number', () => {
  expect(json('simulate', '3').level).toBe('loudspeakers');
  expect(shopfloor('check', '99').stderr).toContain('the built-in levels run from 1 to');
});

test('one run of each plan gets no interval', () => {
  const { stdout } = shopfloor('simulate', CHANCY, '--compare', TWO_SAWS, '--replications', '1');
  expect(stdout).toMatch(/plan +score +on time +completed/);
  expect(stdout).not.toContain('interval');
});
