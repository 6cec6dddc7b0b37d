import { clamp, overlaps, type Rect } from '../../../../kit/iso';

/** Pills that one may step past in each direction before it gives up. */
const MOST_STEPS = 4;

export interface Placed extends Rect {
  shown: boolean;
}

function obstacleTo(pill: Placed, pills: Placed[]): Placed | undefined {
  for (const other of pills) {
    if (other === pill) break;
    if (other.shown && overlaps(pill, other)) return other;
  }
  return undefined;
}

function slide(pill: Placed, pills: Placed[], direction: number, viewHeight: number): boolean {
  for (let step = 0; step <= MOST_STEPS; step++) {
    const obstacle = obstacleTo(pill, pills);
    if (!obstacle) return pill.y >= 0 && pill.y + pill.height <= viewHeight;
    pill.y = direction > 0 ? obstacle.y + obstacle.height : obstacle.y - pill.height;
  }
  return false;
}

/**
 * Moves a pill into view and clear of those before it in the list: down for a `direction` of 1 and up for -1,
 * or else the other way. One that finds no room is hidden.
 */
export function settle(pill: Placed, pills: Placed[], direction: number, view: Pick<Rect, 'width' | 'height'>): void {
  const wanted = clamp(pill.y, 0, view.height - pill.height);
  pill.x = clamp(pill.x, 0, view.width - pill.width);
  pill.y = wanted;
  pill.shown = slide(pill, pills, direction, view.height);
  if (pill.shown) return;
  pill.y = wanted;
  pill.shown = slide(pill, pills, -direction, view.height);
}
