/** A run as rows for a spreadsheet. */
import type { Cell } from '../../../../kit/csv';
import type { RunRecord } from '../../analysis/debrief/record';
import { cashSeries, stockSeries, throughputSeries, wipSeries } from '../../analysis/debrief/series';
import type { FactoryEvent } from '../../model/events';
import { assetName } from '../../model/lookup';
import type { Factory } from '../../model/state';
import { MINUTE } from '../../model/time';
import { workerName } from '../../model/worker-names';
import { logLine } from '../panels/log-lines';
import { dayAndTime } from '../words';

const tidy = (value: number): number => Math.round(value * 10_000) / 10_000;

/** One row for each stretch of the run: the cash at its end, and the average of the rest over it. */
export function seriesRows(record: RunRecord): Cell[][] {
  const wip = wipSeries(record);
  const cash = cashSeries(record);
  const averages = [
    { ...wip, label: `Work in process (${record.material.yardstick.plural})` },
    ...throughputSeries(record, Infinity).map((one) => ({ ...one, label: `Throughput an hour: ${one.label}` })),
    ...stockSeries(record, 'part').map((one) => ({ ...one, label: `Stock of ${one.label}` })),
    ...stockSeries(record, 'station').map((one) => ({ ...one, label: `Stock in ${one.label}` })),
  ];
  const rows = wip.x.slice(1).map((to, index) => {
    const figures = [
      wip.x[index] / MINUTE,
      to / MINUTE,
      cash.y[cash.x.indexOf(to)],
      ...averages.map(({ y }) => y[index]),
    ];
    return figures.map(tidy);
  });
  return [['From minute', 'To minute', 'Cash at the end', ...averages.map(({ label }) => label)], ...rows];
}

export const EVENT_COLUMNS = [
  'Minute',
  'Clock',
  'Event',
  'Order',
  'Due minute',
  'Activity',
  'Worker',
  'Asset',
  'Units',
  'Dollars',
  'Description',
];

/** `factory` is the same run at any later time, and supplies the names. */
export function eventRow(factory: Factory, event: FactoryEvent): Cell[] {
  const { plant, state } = factory;
  const order = 'order' in event ? state.book.orders[event.order] : undefined;
  const dollars = 'cost' in event ? -event.cost : 'income' in event ? event.income : undefined;
  return [
    tidy(event.at / MINUTE),
    dayAndTime(event.at),
    event.kind,
    order ? order.id + 1 : null,
    order ? tidy(order.dueAt / MINUTE) : null,
    'activity' in event ? plant.activities[event.activity].name : null,
    'worker' in event ? workerName(event.worker) : null,
    'asset' in event ? assetName(plant, state.assets[event.asset]) : null,
    'units' in event ? event.units : (order?.quantity ?? null),
    dollars === undefined ? null : tidy(dollars),
    logLine(factory, event),
  ];
}
