import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart, type ChartAxis, type ChartMarker, type ChartSeries } from '../../../kit/widgets/chart';
import { textbookValue, valueName, type Curve, type CurvePoint } from '../analysis/experiments/curve';
import { dollars } from '../analysis/experiments/verdict';
import type { Interval } from '../analysis/replications';
import type { Benchmark } from '../analysis/textbook/answer';
import type { Swept } from './sweep-result';

type Plotted = CurvePoint & { value: number };

/** A benchmark's curves are drawn through at most this many values, so that a corner is sharp. */
const CURVE_SAMPLES = 200;

function plotted({ points, from, to }: Curve): Plotted[] {
  return points.filter((point): point is Plotted => point.value !== null && point.value >= from && point.value <= to);
}

function axisOf({ lever, curve }: Swept): ChartAxis {
  return { title: `${lever.name} (${lever.unit})`, whole: true, min: curve.from, max: curve.to };
}

function markersOf({ prediction, curve, answer }: Swept): ChartMarker[] {
  const marks = [
    { x: prediction, label: 'You', colour: 'orange', dashed: true },
    { x: curve.best?.value, label: 'Best', colour: 'green', dashed: false },
    { x: textbookValue(answer), label: 'Textbook', colour: 'purple', dashed: true },
  ] as const;
  return marks.flatMap(({ x, ...marker }) => (typeof x === 'number' ? { x, ...marker } : []));
}

function banded(label: string, points: Plotted[], rangeOf: (point: Plotted) => Interval | undefined): ChartSeries {
  const of = (part: keyof Interval): (number | null)[] => points.map((point) => rangeOf(point)?.[part] ?? null);
  const band = { low: of('low'), high: of('high'), label: '95% interval' };
  return { label, x: points.map(({ value }) => value), y: of('mean'), colour: 'blue', shape: 'circle', band };
}

function scoreSeries({ lever, curve }: Swept): ChartSeries[] {
  const points = plotted(curve);
  const series = [banded('Mean score', points, ({ summary }) => summary.score)];
  const losing = points.filter(({ summary }) => summary.completed < summary.runs / 2);
  if (losing.length > 0) {
    const [x, y] = [losing.map(({ value }) => value), losing.map(({ summary }) => summary.score.mean)];
    series.push({ label: 'Usually loses the level', x, y, kind: 'points', shape: 'cross', colour: 'red' });
  }
  const none = curve.points.find(({ value }) => value === null)?.summary.score.mean;
  if (none !== undefined) {
    const label = `Set to “${valueName(lever, null)}”`;
    series.push({ label, x: [curve.from, curve.to], y: [none, none], colour: 'grey', dashed: true });
  }
  return series;
}

export function CurveChart({ result }: { result: Swept }): JSX.Element {
  const series = useMemo(() => scoreSeries(result), [result]);
  return (
    <Chart
      title="Score at each value"
      series={series}
      markers={markersOf(result)}
      x={axisOf(result)}
      y={{ format: dollars }}
      height={230}
    />
  );
}

function benchmarkSeries(curve: Curve, { curves }: Benchmark): ChartSeries[] {
  const stride = Math.max(1, Math.ceil((curve.to - curve.from) / CURVE_SAMPLES));
  const x = Array.from(
    { length: Math.floor((curve.to - curve.from) / stride) + 1 },
    (_, index) => curve.from + index * stride,
  );
  return [
    banded('Measured', plotted(curve), ({ measured }) => measured),
    ...curves.map(({ name, at }): ChartSeries => ({ label: name, x, y: x.map((value) => at(value)), dashed: true })),
  ];
}

export function BenchmarkChart({ result, benchmark }: { result: Swept; benchmark: Benchmark }): JSX.Element {
  const series = useMemo(() => benchmarkSeries(result.curve, benchmark), [result, benchmark]);
  const { quantity, unit } = benchmark;
  return (
    <Chart
      title={`${quantity} against the textbook’s cases`}
      series={series}
      x={axisOf(result)}
      y={{ title: unit, min: 0 }}
      height={210}
    />
  );
}
