/** What a chart shows. Apart from the chart itself, so that describing one does not load uPlot. */

/** Each reaches 3:1 on white, and neighbours differ in lightness as well as in hue. */
export const CHART_COLOURS = {
  blue: '#1f6fa8',
  orange: '#c9690a',
  green: '#1f7a50',
  purple: '#8a5cc4',
  red: '#bb3a29',
  teal: '#17919b',
  brown: '#80583a',
  grey: '#737c8a',
  ink: '#1f2a37',
} as const;

export type ChartColour = keyof typeof CHART_COLOURS;
export type PointShape = 'circle' | 'square' | 'diamond' | 'triangle' | 'cross';
type Values = readonly (number | null)[];

export interface ChartSeries {
  label: string;
  /** Ascending. Series need not share their x. */
  x: readonly number[];
  /** `null` leaves a gap. */
  y: Values;
  /** A line unless told. A step holds each value until the next x. */
  kind?: 'line' | 'step' | 'points' | 'bars';
  colour?: ChartColour;
  dashed?: boolean;
  /** Marks every point. Left out, lines that would differ only in colour get a few marks of their own. */
  shape?: PointShape;
  /** For marks whose height means nothing: what the table says in place of a value. */
  meaning?: string;
  /** Shades between two values for each x, such as a confidence interval. */
  band?: { low: Values; high: Values; label?: string };
}

/** A vertical line. */
export interface ChartMarker {
  x: number;
  label: string;
  colour?: ChartColour;
  dashed?: boolean;
}

export interface ChartAxis {
  title?: string;
  /** Heads the table's first column, where the axis needs no title. */
  name?: string;
  format?: (value: number) => string;
  /** Left out, the axis fits the data and the markers. */
  min?: number;
  max?: number;
  /** The gaps allowed between ticks, ascending. */
  steps?: readonly number[];
  /** Ticks at whole numbers only. */
  whole?: boolean;
}

export interface ChartProps {
  /** The caption, and the chart's accessible name. */
  title: string;
  hideTitle?: boolean;
  /** What the chart shows, for those who cannot see it. Left out, the shape of each series is given. */
  summary?: string;
  series: readonly ChartSeries[];
  markers?: readonly ChartMarker[];
  x?: ChartAxis;
  y?: ChartAxis;
  /** Pixels at the usual text size, without the caption and the legend. */
  height?: number;
  /** Pixels. Only for a chart that is hidden until printed, and so has no container to fit. */
  width?: number;
  /** Called with the x clicked. Offer the keyboard a control of its own for the same choice. */
  onPick?: (x: number) => void;
}
