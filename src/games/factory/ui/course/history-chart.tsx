import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { toCsv, type Cell } from '../../../../kit/csv';
import { download } from '../../../../kit/download';
import { capitalised, counted } from '../../../../kit/format';
import { Chart, type ChartSeries } from '../../../../kit/widgets/chart';
import { Icon } from '../../../../kit/widgets/icon';
import { DAY, demandHistory } from '../../analysis/course/demand-history';
import { demandTotals, orderRows, periodName, totalRows, type DemandTotals } from '../../analysis/course/demand-totals';
import { fine } from '../../analysis/course/sheet-table';
import type { Plant } from '../../model/plant';

/** More lines than this cannot be told apart. The files hold them all. */
const MOST_PRODUCTS = 6;

function seriesOf({ period, products }: DemandTotals, minutesInUnit: number): ChartSeries[] {
  // A day's total stands at its number, and any other period's at its middle.
  const place = period === minutesInUnit ? 1 : 0.5;
  return products.slice(0, MOST_PRODUCTS).map(({ part, units }) => ({
    label: capitalised(part.plural),
    kind: products.length === 1 ? 'bars' : 'line',
    x: units.map((_, index) => ((index + place) * period) / minutesInUnit),
    y: units,
  }));
}

export function HistoryChart({ plant }: { plant: Plant }): JSX.Element | null {
  const { history, totals, series } = useMemo(() => {
    const past = demandHistory(plant);
    const summed = demandTotals(past);
    return { history: past, totals: summed, series: seriesOf(summed, summed.period >= DAY ? DAY : 60) };
  }, [plant]);
  if (history.orders.length === 0) return null;
  const period = periodName(totals.period);
  const what = totals.products.length === 1 ? capitalised(totals.products[0].part.plural) : 'Units';
  const file = (label: string, name: string, rows: () => Cell[][]): JSX.Element => (
    <button
      type="button"
      class="button small"
      onClick={() => download(`${plant.level.id}-${name}.csv`, toCsv(rows()), 'text/csv')}
    >
      <Icon name="download" /> {label}
    </button>
  );
  return (
    <section class="sheet-history">
      <h3>Demand history</h3>
      <Chart
        title={`${what} ordered every ${period}`}
        series={series}
        x={{ title: totals.period >= DAY ? 'Day' : 'Hour', whole: totals.period >= 60 }}
        y={{ min: 0 }}
        height={130}
      />
      <p class="sheet-note">
        The last {counted(history.orders.length, 'order')} from the same customers.{' '}
        {history.round !== undefined && `The level’s pattern repeats here every ${fine(history.round / 60)} hours. `}
        Your own orders will follow the same pattern, with different luck.
      </p>
      <div class="sheet-files no-print">
        {file('Each order (CSV)', 'demand-history', () => orderRows(history))}
        {file('The chart’s totals (CSV)', 'demand-totals', () => totalRows(totals))}
      </div>
    </section>
  );
}
