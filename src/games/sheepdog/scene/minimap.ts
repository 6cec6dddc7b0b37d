/** The whole pasture in a corner of the canvas, with the animals and the part in view. */
import { Easel, type Sprite } from '../../../kit/art/easel';
import { slab, type Pen } from '../../../kit/art/pen';
import { grown, type Rect } from '../../../kit/iso';
import { PALETTE } from '../../../kit/palette';
import { extentOf } from '../model/bounds';
import type { Feature, Level } from '../model/level';
import { STRAW, WATER } from './paint/features';
import type { Sight } from './sight';

const { alarm, bark, ink, kerb, leaf, white, wood, yellow } = PALETTE;
const TONES: Record<Feature['kind'], string> = { pen: STRAW, pond: WATER, rock: kerb, fence: bark, gate: wood };
/** CSS pixels. */
const [MOST_WIDTH, MOST_HEIGHT, INSET, RIM] = [180, 124, 12, 3];

export class Minimap {
  /** On the canvas, with its rim. */
  readonly frame: Rect;
  private readonly map: Rect;
  private readonly scale: number;
  private readonly land: Sprite;

  constructor(
    readonly level: Level,
    canvas: Rect,
    private readonly density: number,
  ) {
    const { width, height } = level.pasture;
    this.scale = Math.min(Math.min(MOST_WIDTH * density, canvas.width / 3.5) / width, (MOST_HEIGHT * density) / height);
    const [across, down, inset] = [width * this.scale, height * this.scale, INSET * density].map(Math.round);
    this.map = { x: inset, y: canvas.height - inset - down, width: across, height: down };
    this.frame = grown(this.map, Math.round(RIM * density));
    this.land = new Easel(true).bake(this.frame, (pen) => {
      slab(pen, [this.frame.x, this.frame.y, this.frame.width, this.frame.height], ink);
      slab(pen, [this.map.x, this.map.y, across, down], leaf);
      for (const feature of level.features) this.paintFeature(pen, feature, TONES[feature.kind]);
    });
  }

  paint(pen: Pen, { run, camera: { view } }: Sight): void {
    const { map, scale, density, land, level } = this;
    const dot = (x: number, y: number, side: number): void =>
      pen.fillRect(Math.round(map.x + x * scale - side / 2), Math.round(map.y + y * scale - side / 2), side, side);
    pen.drawImage(land.image, land.x, land.y);
    level.features.forEach(
      (gate, index) => gate.kind === 'gate' && !run.open[index] && this.paintFeature(pen, gate, alarm),
    );
    pen.fillStyle = white;
    for (const { x, y, penned } of run.sheep) if (!penned) dot(x, y, Math.round(3 * density));
    for (const [colour, side] of [
      [white, 8],
      [ink, 6],
    ] as const) {
      pen.fillStyle = colour;
      dot(run.dog.x, run.dog.y, Math.round(side * density));
    }
    const [left, top] = [Math.max(0, view.x * scale), Math.max(0, view.y * scale)];
    const right = Math.min(map.width, (view.x + view.width) * scale);
    const bottom = Math.min(map.height, (view.y + view.height) * scale);
    Object.assign(pen, { strokeStyle: yellow, lineWidth: 2 * density, lineJoin: 'miter' });
    pen.strokeRect(
      map.x + Math.round(left),
      map.y + Math.round(top),
      Math.round(right - left),
      Math.round(bottom - top),
    );
  }

  empty(): void {
    this.land.image.close();
  }

  private paintFeature(pen: Pen, feature: Feature, colour: string): void {
    const { map, scale } = this;
    const [width, height] = extentOf(feature).map((side) => Math.max(2, side * scale));
    const round = feature.kind === 'pond' || feature.kind === 'rock';
    slab(
      pen,
      [map.x + feature.x * scale, map.y + feature.y * scale, width, height],
      colour,
      round ? Math.min(width, height) / 2 : 0,
    );
  }
}
