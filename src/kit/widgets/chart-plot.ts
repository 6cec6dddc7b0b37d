/** A chart's props as uPlot's options and data. */
import uPlot from 'uplot';
import { figure } from '../format';
import { faded } from '../palette';
import { SHAPES, xExtent, yExtent, type Look } from './chart-looks';
import type { ChartAxis, ChartProps, ChartSeries } from './chart-spec';

const FONT_PX = 11;
const TEXT = '#556174';
const GRID = '#ebe7dd';
const DIGIT_PX = 6.6;
const MARKS_ON_A_LINE = 5;
const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

export function dataOf(series: readonly ChartSeries[]): uPlot.AlignedData {
  if (series.length === 0) return [[]];
  return uPlot.join(series.map(({ x, y }) => [[...x], [...y]]));
}

function axisOf(current: () => ChartAxis | undefined, side: 'x' | 'y', scale: number): uPlot.Axis {
  const font = `${Math.round(FONT_PX * scale)}px Inter, system-ui, sans-serif`;
  const { title, steps, whole } = current() ?? {};
  const allowed = steps ?? (whole ? WHOLE_STEPS : undefined);
  const widest = (labels: string[] | null): number => Math.max(2, ...(labels ?? []).map((label) => label.length));
  return {
    stroke: TEXT,
    font,
    gap: 3,
    grid: { stroke: GRID, width: 1 },
    ticks: { stroke: GRID, width: 1, size: 3 },
    space: scale * (side === 'x' ? 64 : 26),
    size: side === 'x' ? 22 * scale : (_, labels) => Math.ceil(10 + scale * DIGIT_PX * widest(labels)),
    values: (_, ticks) => ticks.map((tick) => (current()?.format ?? figure)(tick)),
    ...(title && { label: title, labelFont: `600 ${font}`, labelSize: 16 * scale }),
    ...(allowed && { incrs: [...allowed] }),
  };
}

function seriesOf({ kind, colour, dashed }: Look): uPlot.Series {
  const paths = {
    line: uPlot.paths.linear?.(),
    step: uPlot.paths.stepped?.({ align: 1 }),
    bars: uPlot.paths.bars?.({ size: [0.8, 48] }),
    points: () => null,
  }[kind];
  return {
    paths,
    stroke: colour,
    width: kind === 'bars' ? 1 : 2,
    fill: kind === 'bars' ? faded(colour, 0.55) : undefined,
    dash: dashed ? [6 * uPlot.pxRatio, 4 * uPlot.pxRatio] : undefined,
    points: { show: false },
  };
}

function paintBand(plot: uPlot, { x, band }: ChartSeries, colour: string): void {
  if (!band) return;
  const known = [...x.keys()].filter((at) => band.low[at] !== null && band.high[at] !== null);
  const trace = (at: number, values: ChartSeries['y']): void =>
    plot.ctx.lineTo(plot.valToPos(x[at], 'x', true), plot.valToPos(values[at] ?? 0, 'y', true));
  plot.ctx.beginPath();
  for (const at of known) trace(at, band.high);
  for (const at of known.reverse()) trace(at, band.low);
  plot.ctx.fillStyle = faded(colour, 0.18);
  plot.ctx.fill();
}

/** `offset`, from 0 to 1, staggers the marks of lines that lie on one another. */
function paintShapes(plot: uPlot, { x, y }: ChartSeries, { shape, sparse, colour }: Look, offset: number): void {
  if (!shape) return;
  const { ctx, bbox } = plot;
  const path = new Path2D(SHAPES[shape]);
  const stride = sparse ? Math.ceil(x.length / MARKS_ON_A_LINE) : 1;
  ctx.fillStyle = colour;
  for (let at = Math.floor(stride * offset); at < x.length; at += stride) {
    const value = y[at];
    const left = plot.valToPos(x[at], 'x', true);
    if (value === null || left < bbox.left - 1 || left > bbox.left + bbox.width + 1) continue;
    ctx.setTransform(uPlot.pxRatio, 0, 0, uPlot.pxRatio, left, plot.valToPos(value, 'y', true));
    ctx.fill(path);
  }
}

function painter(paint: (plot: uPlot, index: number) => void, looks: Look[]): (plot: uPlot) => void {
  return (plot) => {
    plot.ctx.save();
    for (const index of looks.keys()) paint(plot, index);
    plot.ctx.restore();
  };
}

/** `current` gives the newest props, so that new data and formatters need no new plot. */
export function optionsOf(
  current: () => ChartProps,
  looks: Look[],
  scale: number,
): Omit<uPlot.Options, 'width' | 'height'> {
  const at = (index: number): ChartSeries => current().series[index];
  return {
    padding: [8 * scale, 25 * scale, 0, 0],
    legend: { show: false },
    select: { show: false, left: 0, top: 0, width: 0, height: 0 },
    cursor: { show: false },
    scales: { x: { time: false, range: () => xExtent(current()) }, y: { range: () => yExtent(current()) } },
    axes: [axisOf(() => current().x, 'x', scale), axisOf(() => current().y, 'y', scale)],
    series: [{}, ...looks.map(seriesOf)],
    hooks: {
      drawAxes: [painter((plot, index) => at(index) && paintBand(plot, at(index), looks[index].colour), looks)],
      draw: [
        painter(
          (plot, index) => at(index) && paintShapes(plot, at(index), looks[index], (index + 0.5) / looks.length),
          looks,
        ),
      ],
    },
  };
}
