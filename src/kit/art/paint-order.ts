import { overlaps } from '../iso';
import type { Lens } from './lens';
import type { Solid } from './solids';

/** Decided on the axis that best separates the two, so solids may sink a little into each other. */
function isBehind(a: Solid, b: Solid, lens: Lens): boolean {
  let [widestGap, behind] = [-Infinity, false];
  for (let axis = 0; axis < 3; axis++) {
    const toViewer = lens.toViewer[axis];
    const [before, after] = [b.min[axis] - a.max[axis], a.min[axis] - b.max[axis]];
    const gap = Math.max(before, after);
    if (Math.abs(toViewer) < 1e-6) {
      if (gap >= 0) return false;
    } else if (gap > -1e-6 && before > after !== toViewer > 0) {
      return false;
    } else if (gap > widestGap) {
      widestGap = gap;
      behind = before > after === toViewer > 0;
    }
  }
  return behind;
}

/** The solids from back to front. */
export function paintOrder(solids: Solid[], lens: Lens): Solid[] {
  const bounds = solids.map((solid) => lens.bounds(solid));
  const met = new Set<number>();
  const ordered: Solid[] = [];

  function add(index: number): void {
    if (met.has(index)) return;
    met.add(index);
    for (let other = 0; other < solids.length; other++) {
      if (overlaps(bounds[other], bounds[index]) && isBehind(solids[other], solids[index], lens)) add(other);
    }
    ordered.push(solids[index]);
  }

  for (let index = 0; index < solids.length; index++) add(index);
  return ordered;
}
