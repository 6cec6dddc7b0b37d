import type { JSX } from 'preact';
import { exactMoney, money } from '../../../../kit/format';
import { EXPENSES, INCOMES, toCents } from '../../model/ledger';
import { closingValues, reportOn, type Report } from '../../model/report';
import type { Factory } from '../../model/state';
import { Facts, Meter, type Fact } from '../bits';
import { useDesk } from '../desk';
import { LEDGER_NAMES } from '../words';

/** The ledger's lines. `brief` leaves out those that are zero, and puts the largest first. */
export function LedgerLines({ report, brief = false }: { report: Report; brief?: boolean }): JSX.Element {
  const largest = Math.max(...Object.values(report.expenses));
  const incomes = [...INCOMES].reverse().filter((line) => !brief || line === 'partSales' || report.income[line] > 0);
  const expenses = EXPENSES.filter((line) => !brief || report.expenses[line] > 0);
  if (brief) expenses.sort((a, b) => report.expenses[b] - report.expenses[a]);
  return (
    <div class="ledger">
      <Facts title="Income" rows={incomes.map((line) => [LEDGER_NAMES[line], exactMoney(report.income[line])])} />
      <Facts
        title="Expenses"
        rows={expenses.map((line): Fact => [
          LEDGER_NAMES[line],
          <>
            <Meter share={report.expenses[line] / largest} />
            <span>{exactMoney(report.expenses[line])}</span>
          </>,
        ])}
      />
    </div>
  );
}

export function scoreRows(factory: Factory, { profit, closingValue, score }: Report): Fact[] {
  const assets = toCents(closingValues(factory).assets) / 100;
  return [
    ['Profit', exactMoney(profit)],
    ['Closing value of assets', exactMoney(assets)],
    ['Closing value of unsold stock', exactMoney(closingValue - assets)],
    ['Score', exactMoney(score)],
  ];
}

export function LedgerPanel(): JSX.Element {
  const { factory, plant, state } = useDesk();
  const report = reportOn(factory);
  return (
    <>
      <h2>Ledger</h2>
      <Facts
        rows={[
          ['Starting cash', exactMoney(plant.level.cash)],
          ['Cash now', exactMoney(report.cash)],
          ['Running costs', `${money(-state.ledger.cash.perHour)} an hour`],
        ]}
      />
      <LedgerLines report={report} />
      <Facts title="If it ended now" rows={scoreRows(factory, report)} />
    </>
  );
}
