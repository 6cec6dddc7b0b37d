import { expect, test } from 'vitest';
import { columnsOf, everyX, FEW_ROWS, fewX, rowsOf } from '../../src/kit/widgets/chart-rows';
import type { ChartSeries } from '../../src/kit/widgets/chart-spec';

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
