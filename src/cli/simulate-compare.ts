import {
  compareRuns,
  conclusionOf,
  dollars,
  points,
  rate,
  signed,
  type Run,
  type Summary,
} from '../games/factory/headless';
import { figure } from '../kit/format';
import { aligned, fitToRuns, intervalCells, labelledRows, type Findings } from './run-tables';

function planRow(name: string, { score, onTimeRate, completed }: Summary): string[] {
  return [name, ...intervalCells(score), ...intervalCells(onTimeRate, rate), figure(completed)];
}

/** `changes` says in words how the second plan differs from the first. */
export function comparisonFindings(originalRuns: Run[], changedRuns: Run[], changes: string[]): Findings {
  const comparison = compareRuns(originalRuns, changedRuns);
  const { original, changed, difference } = comparison;
  const { headline, reasons } = conclusionOf(comparison);
  const table = [
    ['plan', 'score', '95% interval', 'on time', '95% interval', 'completed'],
    planRow('original', original),
    planRow('changed', changed),
    [
      'difference',
      ...intervalCells(difference.score, signed(dollars)),
      ...intervalCells(difference.onTimeRate, signed(points)),
      signed(figure)(changed.completed - original.completed),
    ],
  ];
  return {
    json: { compare: { changes, runs: changedRuns, summary: changed, difference, headline } },
    lines: () => [
      ...(changes.length > 0 ? changes.map((change) => `Changed: ${change}`) : ['The two plans are the same.']),
      '',
      ...aligned(fitToRuns(table, changed.runs), [0]),
      '',
      `${headline}.`,
      ...reasons,
    ],
    rows: () =>
      labelledRows('plan', [
        { label: 'original', runs: originalRuns },
        { label: 'changed', runs: changedRuns },
      ]),
  };
}
