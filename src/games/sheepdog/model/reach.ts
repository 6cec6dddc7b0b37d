/** Where an animal can get to, with every gate open and no other animal in the way. */
import type { Point } from '../../../kit/iso';
import { SHEEP_RADIUS } from './bounds';
import { PEN_REACH, penInReach, solidsNear, type Pasture, type Solid } from './pasture';
import { SLACK, gapTo, length, sweeps } from './shapes';

/** Metres between the points that are tried. */
const SPACING = 0.25;
/** The dog has reached a sheep when no more than this lies between them. */
const NOSE = 1;
const [FREE, BLOCKED, REACHED] = [0, 1, 2];

const allOpen = (): boolean => true;

class Survey {
  private readonly columns: number;
  private readonly rows: number;
  private readonly points: Uint8Array;

  constructor(
    private readonly pasture: Pasture,
    radius: number,
  ) {
    this.columns = pasture.level.pasture.width / SPACING + 1;
    this.rows = pasture.level.pasture.height / SPACING + 1;
    this.points = new Uint8Array(this.columns * this.rows);
    for (const solid of pasture.solids) {
      if (solid.kind === 'gate') continue;
      this.each(solid, solid.radius + radius, (index, x, y) => {
        if (gapTo(solid, x, y) < radius - SLACK) this.points[index] = BLOCKED;
      });
    }
  }

  /** The free points within `reach` of a place from which a circle has a clear way to it. */
  inSight(place: Point, reach: number, radius: number, state: number = FREE): number[] {
    const near = solidsNear(this.pasture, place, reach + radius, allOpen);
    const found: number[] = [];
    this.each({ left: place.x, right: place.x, top: place.y, bottom: place.y }, reach, (index, x, y) => {
      const [dx, dy] = [x - place.x, y - place.y];
      if (this.points[index] !== state || length(dx, dy) > reach) return;
      if (!near.some((solid) => sweeps(solid, place, dx, dy, radius))) found.push(index);
    });
    return found;
  }

  /** The free points from which a sheep can leap into a pen. */
  thresholds(pen: Solid): number[] {
    const found: number[] = [];
    this.each(pen, SHEEP_RADIUS + PEN_REACH, (index, x, y) => {
      if (this.points[index] === FREE && penInReach(solidsNear(this.pasture, { x, y }, 3, allOpen), { x, y })) {
        found.push(index);
      }
    });
    return found;
  }

  /** The hedges block the outermost points, so no step leaves the grid. */
  flood(waiting: number[]): void {
    const { points, columns } = this;
    for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
      if (points[index] !== FREE) continue;
      points[index] = REACHED;
      waiting.push(index - 1, index + 1, index - columns, index + columns);
    }
  }

  private each(
    { left, top, right, bottom }: Pick<Solid, 'left' | 'top' | 'right' | 'bottom'>,
    margin: number,
    visit: (index: number, x: number, y: number) => void,
  ): void {
    const first = (edge: number): number => Math.max(0, Math.ceil((edge - margin) / SPACING));
    const lastColumn = Math.min(this.columns - 1, (right + margin) / SPACING);
    for (let row = first(top); row <= Math.min(this.rows - 1, (bottom + margin) / SPACING); row++) {
      for (let column = first(left); column <= lastColumn; column++) {
        visit(row * this.columns + column, column * SPACING, row * SPACING);
      }
    }
  }
}

/** For each sheep, whether it has a way into a pen. */
export function reachPens(pasture: Pasture): boolean[] {
  const survey = new Survey(pasture, SHEEP_RADIUS);
  survey.flood(pasture.solids.flatMap((solid) => (solid.kind === 'pen' ? survey.thresholds(solid) : [])));
  return pasture.level.sheep.map((sheep) => survey.inSight(sheep, 2 * SPACING, SHEEP_RADIUS, REACHED).length > 0);
}

/** For each sheep, whether the dog can get beside it. */
export function reachedByDog(pasture: Pasture): boolean[] {
  const { level, dogRadius } = pasture;
  const survey = new Survey(pasture, dogRadius);
  survey.flood(survey.inSight(level.dog, 2 * SPACING, dogRadius));
  return level.sheep.map((sheep) => survey.inSight(sheep, dogRadius + SHEEP_RADIUS + NOSE, 0, REACHED).length > 0);
}
