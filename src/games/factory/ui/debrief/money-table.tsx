import type { JSX } from 'preact';
import { exactMoney } from '../../../../kit/format';
import { Scroller } from '../../../../kit/widgets/scroller';
import { sum } from '../../analysis/debrief/shares';
import { EXPENSES, INCOMES } from '../../model/ledger';
import type { Report } from '../../model/report';
import { Meter } from '../bits';
import { LEDGER_NAMES } from '../words';

interface Line {
  name: string;
  dollars: (report: Report) => number;
}

const INCOME_LINES = INCOMES.map((line): Line => ({ name: LEDGER_NAMES[line], dollars: ({ income }) => income[line] }));
const CLOSING_LINE: Line = { name: 'Closing value', dollars: ({ closingValue }) => closingValue };
const EXPENSE_LINES = EXPENSES.map((line): Line => ({
  name: LEDGER_NAMES[line],
  dollars: ({ expenses }) => -expenses[line],
}));

interface MoneyTableProps {
  report: Report;
  other?: { name: string; report: Report };
}

/** What came in and what went out, largest first. The lines add up to the score. */
export function MoneyTable({ report, other }: MoneyTableProps): JSX.Element {
  const reports = other ? [report, other.report] : [report];
  const size = ({ dollars }: Line): number => Math.abs(dollars(report));
  const used = (lines: Line[]): Line[] =>
    lines.filter(({ dollars }) => reports.some((one) => dollars(one) !== 0)).sort((a, b) => size(b) - size(a));
  const lines = [...used([...INCOME_LINES, CLOSING_LINE]), ...used(EXPENSE_LINES)];
  const largest = Math.max(...lines.map(size));
  const cells = (dollars: Line['dollars']): JSX.Element[] =>
    reports.map((one, column) => <td key={column}>{exactMoney(dollars(one))}</td>);
  return (
    <Scroller label="Money">
      <table class="debrief-table money-table">
        <thead class={other ? undefined : 'visually-hidden'}>
          <tr>
            <th scope="col">Line</th>
            <td />
            <th scope="col">This attempt</th>
            {other && <th scope="col">{other.name}</th>}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.name}>
              <th scope="row">{line.name}</th>
              <td>
                <Meter share={size(line) / largest} tone={line.dollars(report) > 0 ? 'green' : 'amber'} />
              </td>
              {cells(line.dollars)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Score</th>
            <td />
            {cells((one) => sum(lines.map(({ dollars }) => dollars(one))))}
          </tr>
        </tfoot>
      </table>
    </Scroller>
  );
}
