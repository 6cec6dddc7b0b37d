/** The charts of a run, for the side panel, the debrief and its printed page. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised, figure, roundMoney } from '../../../../kit/format';
import { Chart, type ChartAxis, type ChartProps, type ChartSeries } from '../../../../kit/widgets/chart';
import { reorderLesson } from '../../analysis/debrief/purchases';
import type { RunRecord } from '../../analysis/debrief/record';
import {
  cashSeries,
  leadTimes,
  reorderPointSeries,
  stockSeries,
  throughputSeries,
  wipSeries,
  type Series,
} from '../../analysis/debrief/series';
import { HOUR } from '../../model/time';
import { timeAxis } from './time-axis';
import './charts.css';

export interface RunChartProps extends Pick<ChartProps, 'markers' | 'onPick' | 'height' | 'width'> {
  record: RunRecord;
  /** Another attempt, drawn dashed. */
  other?: { name: string; record: RunRecord };
}

interface TimeChartProps extends RunChartProps {
  title: string;
  y?: ChartAxis;
  /** `own` is false for the other attempt. */
  draw: (record: RunRecord, own: boolean) => ChartSeries[];
  /** Changes when `draw` does. */
  variant?: string;
}

function TimeChart({ record, other, draw, variant, y, ...rest }: TimeChartProps): JSX.Element {
  const { now } = record.factory.state;
  const series = useMemo(() => {
    const own = draw(record, true).map((one) => ({ ...one, label: capitalised(one.label) }));
    const faint = (one: ChartSeries): ChartSeries => {
      const label = `${capitalised(one.label)} (${other?.name.toLowerCase()})`;
      return { ...one, label, dashed: true, colour: 'grey' };
    };
    return other ? [...own, ...draw(other.record, false).map(faint)] : own;
  }, [record, now, other?.record, variant]);
  const end = Math.max(now, other?.record.factory.state.now ?? 0);
  return <Chart {...rest} series={series} x={timeAxis(end)} y={{ min: 0, ...y }} />;
}

const stepped = (series: Series): ChartSeries => ({ ...series, kind: 'step' });

export function CashChart(props: RunChartProps): JSX.Element {
  return (
    <TimeChart
      {...props}
      title="Cash"
      y={{ min: undefined, format: roundMoney, whole: true }}
      draw={(record) => [cashSeries(record)]}
    />
  );
}

export function WipChart(props: RunChartProps): JSX.Element {
  const { release, yardstick } = props.record.material;
  const title = `Work in process (${release ? 'units with a card' : yardstick.plural})`;
  return <TimeChart {...props} title={title} draw={(record) => [stepped(wipSeries(record))]} />;
}

export function ThroughputChart(props: RunChartProps): JSX.Element {
  const [only, second] = new Set(props.record.factory.plant.orderedParts);
  const title = `Throughput (${only && !second ? only.plural : 'units'} an hour)`;
  return <TimeChart {...props} title={title} draw={(record) => throughputSeries(record).map(stepped)} />;
}

function leadTimeSeries(record: RunRecord, own: boolean): ChartSeries[] {
  const { allowed, onTime, late, lost, open } = leadTimes(record);
  const inHours = (series: Series): Series => ({ ...series, y: series.y.map((ms) => ms / HOUR) });
  if (!own) {
    const shipped = [onTime, late].flatMap(({ x, y }) => x.map((at, index) => [at, y[index]]));
    shipped.sort((a, b) => a[0] - b[0]);
    return [inHours({ label: 'Shipped', x: shipped.map(([at]) => at), y: shipped.map(([, ms]) => ms) })];
  }
  const all: ChartSeries[] = [
    { ...inHours(allowed), kind: 'step', colour: 'ink' },
    { ...inHours(onTime), kind: 'points', colour: 'green', shape: 'circle' },
    { ...inHours(late), kind: 'points', colour: 'orange', shape: 'triangle' },
    { ...inHours(lost), kind: 'points', colour: 'red', shape: 'cross' },
    { ...inHours(open), kind: 'points', colour: 'blue', shape: 'square' },
  ];
  return all.filter(({ x }) => x.length > 0);
}

export function LeadTimeChart(props: RunChartProps): JSX.Element | null {
  if (props.record.factory.plant.orderCount === 0) return null;
  const { stride } = leadTimes(props.record);
  const title = `Order lead time (hours, by arrival${stride > 1 ? `; one order in ${figure(stride)}` : ''})`;
  return <TimeChart {...props} title={title} draw={leadTimeSeries} />;
}

/** With more lines than this, the other attempt's would make a tangle. */
const MOST_TO_OVERLAY = 2;

export function StockChart(props: RunChartProps): JSX.Element {
  const { parts, stations } = props.record.factory.plant;
  const [choice, setChoice] = useState('part:');
  const by = choice.startsWith('part:') ? 'part' : 'station';
  const name = choice.slice(by.length + 1);
  function draw(record: RunRecord, own: boolean): ChartSeries[] {
    const chosen = stockSeries(record, by).filter(({ label }) => name === '' || label === name);
    if (!own) return chosen.length <= MOST_TO_OVERLAY ? chosen.map(stepped) : [];
    const purchase = reorderLesson(record.factory.plant);
    const stock = by === 'part' ? purchase?.dock.part.plural : purchase?.dock.station.name;
    if (!purchase || !chosen.some(({ label }) => label === stock)) return chosen.map(stepped);
    return [...chosen.map(stepped), { ...stepped(reorderPointSeries(record, purchase)), colour: 'ink', dashed: true }];
  }
  const options = (kind: typeof by, names: string[]): JSX.Element => (
    <optgroup label={`By ${kind}`}>
      <option value={`${kind}:`}>Every {kind}</option>
      {names.map((one) => (
        <option key={one} value={`${kind}:${one}`}>
          {capitalised(one)}
        </option>
      ))}
    </optgroup>
  );
  return (
    <div class="stock-chart">
      <select
        aria-label="Stock to show"
        value={choice}
        onChange={({ currentTarget }) => setChoice(currentTarget.value)}
      >
        {options(
          'part',
          parts.map(({ plural }) => plural),
        )}
        {options(
          'station',
          stations.map((station) => station.name),
        )}
      </select>
      <TimeChart {...props} title={`Stock by ${by}`} draw={draw} variant={choice} />
      {props.other && name === '' && stockSeries(props.record, by).length > MOST_TO_OVERLAY && (
        <p class="aside">Choose one {by} to compare it with the other attempt.</p>
      )}
    </div>
  );
}
