import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart, type ChartAxis, type ChartMarker, type ChartSeries } from '../../../kit/widgets/chart';
import { textbookValue, valueName, type Curve, type CurvePoint } from '../analysis/experiments/curve';
import { leverTitle } from '../analysis/experiments/curve-words';
import { dollars } from '../analysis/experiments/verdict';
import type { Interval } from '../analysis/replications';
import type { Benchmark } from '../analysis/textbook/answer';
import type { Swept } from './sweep-result';

type Plotted = CurvePoint & { value: number };

/** A benchmark's curves are drawn through at most this many values, so that a corner is sharp. */
const CURVE_SAMPLES = 200;
/** Shares of the curve's height: above it for the markers' labels, and below it for the values that lose. */
const HEADROOM = 0.4;
const FOOTROOM = 0.12;

function plotted({ points, from, to }: Curve): Plotted[] {
  return points.filter((point): point is Plotted => point.value !== null && point.value >= from && point.value <= to);
}

function axisOf({ lever, curve }: Swept): ChartAxis {
  return { title: leverTitle(lever), whole: true, min: curve.from, max: curve.to };
}

function markersOf({ prediction, curve, answer }: Swept): ChartMarker[] {
  const marks = [
    { x: prediction, label: 'You', colour: 'orange', dashed: true },
    { x: curve.best?.value, label: 'Best', colour: 'green', dashed: false },
    { x: textbookValue(answer), label: 'Textbook', colour: 'purple', dashed: true },
  ] as const;
  const markers = new Map<number, ChartMarker>();
  for (const { x, label, ...look } of marks) {
    if (typeof x !== 'number') continue;
    const shared = markers.get(x);
    markers.set(x, { x, ...look, label: shared ? `${shared.label} = ${label}` : label });
  }
  return [...markers.values()];
}

function banded(label: string, points: Plotted[], rangeOf: (point: Plotted) => Interval | undefined): ChartSeries {
  const of = (part: keyof Interval): (number | null)[] => points.map((point) => rangeOf(point)?.[part] ?? null);
  const band = { low: of('low'), high: of('high'), label: '95% interval' };
  return { label, x: points.map(({ value }) => value), y: of('mean'), colour: 'blue', shape: 'circle', band };
}

const usuallyLoses = ({ summary }: CurvePoint): boolean => summary.completed < summary.runs / 2;

/** Values that lose the level score so far below the rest that they would flatten the curve, so it leaves them out. */
function scoreChart({ lever, curve }: Swept): { series: ChartSeries[]; y: ChartAxis } {
  const points = plotted(curve);
  const hopeless = points.every(usuallyLoses);
  const scoreOf = (point: CurvePoint): Interval | undefined =>
    usuallyLoses(point) && !hopeless ? undefined : point.summary.score;
  const none = curve.points.find(({ value }) => value === null);
  const noneScore = none && scoreOf(none);
  const scores = [...points.map(scoreOf), noneScore].filter((score) => score !== undefined);
  const [low, high] = [Math.min(...scores.map((score) => score.low)), Math.max(...scores.map((score) => score.high))];
  const span = high - low || 1;

  const series = [banded('Mean score', points, scoreOf)];
  const losing = points.filter(usuallyLoses).map(({ value }) => value);
  if (losing.length > 0) {
    const y = losing.map(() => low - span * FOOTROOM * 0.6);
    series.push({
      label: 'Usually loses the level (not to scale)',
      x: losing,
      y,
      kind: 'points',
      meaning: 'Yes',
      shape: 'cross',
      colour: 'red',
    });
  }
  if (noneScore) {
    const label = `Set to “${valueName(lever, null)}”`;
    series.push({
      label,
      x: [curve.from, curve.to],
      y: [noneScore.mean, noneScore.mean],
      colour: 'grey',
      dashed: true,
    });
  }
  return { series, y: { format: dollars, min: low - span * FOOTROOM, max: high + span * HEADROOM } };
}

export function CurveChart({ result }: { result: Swept }): JSX.Element {
  const chart = useMemo(() => scoreChart(result), [result]);
  if (chart.series[0].x.length === 0) return <p>No value in this range can be used.</p>;
  return <Chart title="Score at each value" {...chart} markers={markersOf(result)} x={axisOf(result)} height={230} />;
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
