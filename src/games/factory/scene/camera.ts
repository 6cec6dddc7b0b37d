import {
  RISE,
  centreOf,
  clamp,
  groundAt,
  screenX,
  screenY,
  turned,
  turnedX,
  turnedY,
  wrap,
  type Point,
  type Rect,
} from '../../../kit/iso';
import { PLINTH, WALL_HEIGHT } from './art/building';

const ZOOM_RATIO = 1.4;
/** CSS pixels in half of a tile's width. */
const LARGEST_FIT = 56;
const CLOSEST = 64;
const MARGIN = 6;
/** Tiles that the middle of the view may stray beyond the floor. */
const ROAM = 6;

/** What part of the floor is in view. Its lengths are canvas pixels, and it only ever stops on whole ones. */
export class Camera {
  width = 1;
  height = 1;
  /** Canvas pixels in a CSS pixel. */
  density = 1;
  /** Quarter turns, from 0 to 3. */
  turns = 0;
  /** Pixels in half of a tile's width, at each zoom step. The first step fits the floor. */
  steps: number[] = [1];
  step = 0;
  /** Where the floor's corner (0, 0) is on the canvas. */
  originX = 0;
  originY = 0;
  /** The ground point at the middle of the canvas, or none while the floor is fitted. */
  private focus: Point | undefined;

  constructor(readonly floor: Rect) {}

  get unit(): number {
    return this.steps[this.step];
  }

  resize(width: number, height: number, density: number): void {
    const closeness = this.unit / this.density;
    Object.assign(this, { width, height, density });
    const span = this.floor.width + this.floor.height + 1;
    const margins = 2 * MARGIN * density;
    const fit = Math.min((width - margins) / span, (height - margins) / (span / 2 + (WALL_HEIGHT + PLINTH) * RISE));
    // Whole pixels keep walls straight, but on a vast floor one pixel a tile is a large part of the view.
    const grain = fit < 8 ? 0.25 : 1;
    this.steps = [grain * Math.floor(clamp(fit, 1, LARGEST_FIT * density) / grain)];
    for (let unit = this.steps[0]; this.steps.length < 2 || unit * Math.sqrt(ZOOM_RATIO) < CLOSEST * density;) {
      unit = 2 * Math.ceil((unit * ZOOM_RATIO) / 2);
      this.steps.push(unit);
    }
    const misses = this.steps.map((unit) => Math.abs(unit / density - closeness));
    this.step = this.step === 0 ? 0 : misses.indexOf(Math.min(...misses));
    this.aim();
  }

  recentre(): void {
    this.focus = undefined;
    this.step = 0;
    this.aim();
  }

  /** Moves the view, so the floor slides the other way. */
  pan(dx: number, dy: number): void {
    this.focus = this.groundUnder(this.width / 2 + dx, this.height / 2 + dy);
    this.aim();
  }

  /** Keeps the ground under a pixel where it is. Zooming right out fits the floor again. */
  zoom(steps: number, x: number = this.width / 2, y: number = this.height / 2): void {
    const step = clamp(this.step + Math.round(steps), 0, this.steps.length - 1);
    if (step === this.step) return;
    if (step === 0) {
      this.recentre();
      return;
    }
    const shrink = this.unit / this.steps[step];
    this.focus = this.groundUnder(x + (this.width / 2 - x) * shrink, y + (this.height / 2 - y) * shrink);
    this.step = step;
    this.aim();
  }

  rotate(quarterTurns: number): void {
    this.turns = wrap(this.turns + Math.round(quarterTurns), 4);
    this.aim();
  }

  canvasX(x: number, y: number): number {
    return this.originX + screenX(turnedX(x, y, this.turns), turnedY(x, y, this.turns)) * this.unit;
  }

  canvasY(x: number, y: number, z: number): number {
    return this.originY + screenY(turnedX(x, y, this.turns), turnedY(x, y, this.turns), z) * this.unit;
  }

  groundUnder(x: number, y: number): Point {
    return turned(groundAt((x - this.originX) / this.unit, (y - this.originY) / this.unit), -this.turns);
  }

  private aim(): void {
    const { floor, focus, unit } = this;
    if (focus) {
      focus.x = clamp(focus.x, -ROAM, floor.width + ROAM);
      focus.y = clamp(focus.y, -ROAM, floor.height + ROAM);
    }
    const { x, y } = turned(focus ?? centreOf(floor), this.turns);
    this.originX = Math.round(this.width / 2 - screenX(x, y) * unit);
    this.originY = Math.round(this.height / 2 - screenY(x, y, focus ? 0 : (WALL_HEIGHT - PLINTH) / 2) * unit);
  }
}
