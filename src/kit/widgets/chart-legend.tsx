import type { JSX } from 'preact';
import { figure } from '../format';
import { SHAPES, type Look } from './chart-looks';
import type { ChartProps, ChartSeries } from './chart-spec';

function Swatch({ look, banded }: { look: Look; banded: boolean }): JSX.Element {
  const { kind, colour, dashed, shape } = look;
  return (
    <svg viewBox="-12 -6 24 12" width="24" height="12" aria-hidden="true" fill={colour}>
      {banded && <path d="M-12-6h24v12h-24z" opacity="0.18" />}
      {kind === 'bars' && <path d="M-6-5h12v10h-12z" fill-opacity="0.55" stroke={colour} />}
      {(kind === 'line' || kind === 'step') && (
        <path d="M-12 0h24" stroke={colour} stroke-width="2" stroke-dasharray={dashed ? '6 3' : undefined} />
      )}
      {shape && <path d={SHAPES[shape]} />}
    </svg>
  );
}

/** The index of the value that a series shows at `pointer`, or -1. */
function indexAt({ x, kind }: ChartSeries, pointer: number): number {
  const after = x.findIndex((value) => value > pointer);
  const before = (after < 0 ? x.length : after) - 1;
  if (kind === 'step' || after < 0) return before;
  return before >= 0 && pointer - x[before] < x[after] - pointer ? before : after;
}

interface LegendProps extends Pick<ChartProps, 'series' | 'y'> {
  looks: Look[];
  /** The x under the mouse. */
  pointer: number | undefined;
}

export function ChartLegend({ series, looks }: Pick<LegendProps, 'series' | 'looks'>): JSX.Element {
  return (
    <ul class="chart-legend">
      {series.map(({ label, band }, index) => (
        <li key={index}>
          <Swatch look={looks[index]} banded={band !== undefined} />
          {band?.label ? `${label} (shaded: ${band.label})` : label}
        </li>
      ))}
    </ul>
  );
}

/** The values under the mouse. */
export function ChartReadout({ series, looks, pointer, y }: LegendProps): JSX.Element {
  return (
    <>
      {series.map((one, index) => {
        const value = pointer === undefined ? null : (one.y[indexAt(one, pointer)] ?? null);
        return (
          value !== null && (
            <div key={index}>
              <Swatch look={looks[index]} banded={false} /> {(y?.format ?? figure)(value)}
            </div>
          )
        );
      })}
    </>
  );
}
