/** Which part of a pasture is in view. Its pixels are CSS pixels. */
import { clamp, type Point, type Rect } from '../../../kit/iso';
import type { Level } from '../model/level';

/** Pixels to a metre. */
const ZOOMS = [4, 6, 8, 12, 16, 24, 32, 48, 64];
/** Metres of hedge and wood around a pasture that is shown whole. */
const SURROUND = 1.5;
/** Pixels by which the view may pass the pasture's edge, so that a corner can be seen clear of the buttons. */
const OVERRUN = 150;

export class Camera {
  width = 1;
  height = 1;
  /** Without one it follows the dog, unless it shows the whole pasture. */
  centre: Point | undefined;
  private zoom: number | 'whole' | 'near';
  /** What it showed last, in metres. */
  view: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** Pixels to a metre, as last shown. */
  scale = 1;

  constructor(private readonly usual: 'whole' | 'near') {
    this.zoom = usual;
  }

  aim({ width, height }: Level['pasture'], dog: Point): void {
    const whole = Math.min(this.width / (width + 2 * SURROUND), this.height / (height + 2 * SURROUND));
    const near = this.width < 600 ? 16 : this.width < 1000 || this.height < 560 ? 24 : 32;
    const { zoom } = this;
    this.scale = zoom === 'whole' ? whole : zoom === 'near' ? near : zoom;
    const overrun = zoom === 'whole' ? 0 : OVERRUN / this.scale;
    const edge = (at: number, seen: number, side: number): number =>
      seen >= side + 2 * overrun ? (side - seen) / 2 : clamp(at - seen / 2, -overrun, side + overrun - seen);
    const [across, down] = [this.width / this.scale, this.height / this.scale];
    const { x, y } = this.centre ?? dog;
    this.view = { x: edge(x, across, width), y: edge(y, down, height), width: across, height: down };
  }

  get middle(): Point {
    return this.placeAt(this.width / 2, this.height / 2);
  }

  /** The place under a pixel. */
  placeAt(x: number, y: number): Point {
    return { x: this.view.x + x / this.scale, y: this.view.y + y / this.scale };
  }

  pixelOf({ x, y }: Point): Point {
    return { x: (x - this.view.x) * this.scale, y: (y - this.view.y) * this.scale };
  }

  /** The next zoom that way, if there is one. */
  nextZoom(way: 1 | -1): number | undefined {
    return (way > 0 ? ZOOMS : [...ZOOMS].reverse()).find((zoom) => way * (zoom - this.scale) > 0.5);
  }

  zoomBy(way: 1 | -1): void {
    this.zoom = this.scale = this.nextZoom(way) ?? this.scale;
  }

  /** By pixels. */
  pan(across: number, down: number): void {
    this.view = { ...this.view, x: this.view.x + across / this.scale, y: this.view.y + down / this.scale };
    this.centre = this.middle;
  }

  reset(): void {
    this.zoom = this.usual;
    this.centre = undefined;
  }
}
