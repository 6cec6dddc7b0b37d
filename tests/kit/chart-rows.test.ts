import { expect, test } from 'vitest';
import { columnsOf, everyX, FEW_ROWS, fewX, rowsOf } from '../../src/kit/widgets/chart-rows';
import type { ChartSeries } from '../../src/kit/widgets/chart-spec';
import { summaryOf } from '../../src/kit/widgets/chart-summary';

test('a table reads each series as its picture does', () => {
  const series: ChartSeries[] = [
    { label: 'Line', x: [0, 10], y: [0, 100], band: { low: [0, 90], high: [1, 110], label: '95%' } },
    { label: 'Step', x: [0, 4, 10], y: [7, null, 9], kind: 'step' },
    { label: 'Marks', x: [2, 2, 6], y: [1, 3, 5], kind: 'points' },
    { label: 'Loses', x: [6], y: [-999], kind: 'points', meaning: 'Yes' },
  ];
  const chart = { title: '', series, x: { title: 'Day' } };
  expect([columnsOf(chart), ...rowsOf(chart, everyX(series))]).toEqual([
    ['Day', 'Line (95%)', 'Step', 'Marks', 'Loses'],
    ['0', '0 (0 to 1)', '7', '', ''],
    ['2', '20', '7', '1, 3', ''],
    ['4', '40', '', '', ''],
    ['6', '60', '', '5', 'Yes'],
    ['10', '100 (90 to 110)', '9', '', ''],
  ]);
});

test('a long line is thinned to its ends and a spread, and no mark is dropped', () => {
  const x = Array.from({ length: 500 }, (_, index) => index);
  const few = fewX([
    { label: 'Line', x, y: x },
    { label: 'Marks', x: [0.5, 77.5], y: [1, 1], kind: 'points' },
  ]);
  expect(few).toEqual(expect.arrayContaining([0, 0.5, 77.5, 499]));
  expect(few.length).toBeLessThanOrEqual(FEW_ROWS + 2);
});

test('a sawtooth is told by its cycles and mean, and its short table keeps each peak and trough', () => {
  const x = Array.from({ length: 206 }, (_, index) => index);
  const series: ChartSeries[] = [{ label: 'Stock', kind: 'step', x, y: x.map((at) => 50 - ((at + 20) % 41)) }];
  expect(summaryOf({ title: '', series })).toBe(
    'Stock: rises and falls 5 times, between about 10 and 50, mean 30, lowest 10 at 20, highest 50 at 21, ending at 30.',
  );
  expect(fewX(series)).toEqual(expect.arrayContaining([20, 21, 61, 62, 102, 103, 143, 144, 184, 185]));
  expect(fewX(series).length).toBeLessThanOrEqual(FEW_ROWS);
});

test.each<[Partial<ChartSeries>, string]>([
  [{ y: [1.5, 1.5, 1.5] }, '1.5 throughout'],
  [{ y: [1, 2, 6] }, 'from 1 to 6'],
  [{ y: [1, 6, 2] }, 'from 1 to 2, highest 6 at 1'],
  [{ y: [4, 8, 8], kind: 'step' }, 'from 4 to 8, mean 7'],
  [{ y: [2, 6, 1], kind: 'points' }, '3 values, mean 3, lowest 1, highest 6'],
  [{ y: [null, null, null] }, 'nothing yet'],
])('%j is summed up as "%s"', (one, words) => {
  expect(summaryOf({ title: '', series: [{ label: 'A', x: [0, 1, 4], y: [], ...one }] })).toBe(`A: ${words}.`);
});
