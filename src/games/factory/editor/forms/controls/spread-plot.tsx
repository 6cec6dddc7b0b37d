import type { JSX } from 'preact';
import { figure } from '../../../../../kit/format';
import type { Dist } from '../../../model/dist';
import { meanOf } from '../../../model/dist-shape';
import { outlineOf, spreadWords } from '../spread-shape';

const SLICES = 100;
const HEIGHT = 30;

export function SpreadPlot({ dist, unit }: { dist: Dist; unit: string }): JSX.Element {
  const { end, heights } = outlineOf(dist, SLICES);
  const top = heights.map((height, slice) => `${slice + 0.5},${(HEIGHT * (1 - 0.92 * height)).toFixed(2)}`);
  const mean = Math.min(SLICES, (SLICES * meanOf(dist)) / end) || 0;
  return (
    <figure class="form-plot">
      <svg viewBox={`0 0 ${SLICES} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0.5,${HEIGHT} ${top.join(' ')} ${SLICES},${HEIGHT}`} />
        <line x1={mean} x2={mean} y1={0} y2={HEIGHT} />
      </svg>
      <div aria-hidden="true">
        <span>0</span>
        <span>
          {figure(end)} {unit}
        </span>
      </div>
      <figcaption>{spreadWords(dist, unit)}</figcaption>
    </figure>
  );
}
