import { FACINGS, boundsOf, cornersOf, grown } from '../iso';
import type { Art, Glyph, Group, Model } from './art';
import { Easel, type Sprite } from './easel';
import { Lens } from './lens';
import { paintOrder } from './paint-order';
import { PENUMBRA, paintShadow, paintSolid } from './paint-solids';
import { shadowOutline } from './shadow';

const BUDGET_BYTES = 48e6;
const BAKING_MS_A_FRAME = 1;
/** Counted for each sprite beside its pixels, so that many tiny ones are also swept. */
const OVERHEAD_BYTES = 8e3;
/** Frames without use after which a sprite may go, tried in this order until there is room. */
const STALE_AFTER = [600, 60, 1];

interface Tray {
  /** By facing; then again by facing, half a pixel lower. */
  sprites: (Sprite | undefined)[];
  usedAt: number;
}

function bytesOf({ width, height }: Sprite): number {
  return width * height * 4 + OVERHEAD_BYTES;
}

/** Bakes art into sprites at one size, when first asked, and drops those that fall out of use. */
export class Oven {
  readonly easel = new Easel();
  private bytes = 0;
  private readonly trays = new Map<Art, Tray>();
  private unit = 1;
  private frame = 0;
  private bakingMs = 0;

  /** Call before each frame, with the pixels in half of a tile's width. Earlier sprites may be closed. */
  beginFrame(unit: number): void {
    if (unit !== this.unit) this.empty();
    this.unit = unit;
    this.frame++;
    this.bakingMs = 0;
    if (this.bytes <= BUDGET_BYTES) return;
    for (const age of STALE_AFTER) if (this.bytes > BUDGET_BYTES * 0.75) this.sweep(this.frame - age);
  }

  /** This frame has had its share of baking, and whatever can wait should. */
  get busy(): boolean {
    return this.bakingMs > BAKING_MS_A_FRAME;
  }

  has(art: Art, facing: number): boolean {
    return this.trays.get(art)?.sprites[facing] !== undefined;
  }

  sprite(art: Art, facing: number, lowered: boolean = false): Sprite {
    let tray = this.trays.get(art);
    if (!tray) {
      tray = { sprites: [], usedAt: 0 };
      this.trays.set(art, tray);
    }
    tray.usedAt = this.frame;
    const index = art.kind === 'glyph' ? 0 : facing + (lowered ? FACINGS : 0);
    return (tray.sprites[index] ??= this.bake(art, facing, lowered));
  }

  /** Frees the sprites of art that will not be drawn again. */
  discard(art: Art): void {
    for (const sprite of this.trays.get(art)?.sprites ?? []) {
      if (!sprite) continue;
      this.bytes -= bytesOf(sprite);
      sprite.image.close();
    }
    this.trays.delete(art);
  }

  empty(): void {
    this.sweep(Infinity);
  }

  private sweep(usedBefore: number): void {
    for (const [art, { usedAt }] of this.trays) if (usedAt < usedBefore) this.discard(art);
  }

  private bake(art: Art, facing: number, lowered: boolean): Sprite {
    const [start, spent] = [performance.now(), this.bakingMs];
    let sprite: Sprite;
    if (art.kind === 'model') sprite = this.bakeModel(art, facing, lowered ? 0.5 : 0);
    else sprite = art.kind === 'group' ? this.bakeGroup(art, facing) : this.bakeGlyph(art);
    this.bytes += bytesOf(sprite);
    this.bakingMs = spent + performance.now() - start;
    return sprite;
  }

  private bakeModel({ solids, scale, shadow, seamless }: Model, facing: number, drop: number): Sprite {
    const lens = new Lens(facing, this.unit * scale);
    const outline = shadow ? shadowOutline(solids, lens) : [];
    const areas = solids.map((solid) => lens.bounds(solid));
    if (shadow) areas.push(grown(boundsOf(outline), lens.across(PENUMBRA)));
    return this.easel.bake(grown(boundsOf(areas.flatMap(cornersOf)), drop), (pen) => {
      pen.translate(0, drop);
      if (shadow) paintShadow(pen, outline, lens);
      for (const solid of paintOrder(solids, lens)) paintSolid(pen, solid, lens, seamless);
    });
  }

  private bakeGroup({ members }: Group, facing: number): Sprite {
    const lens = new Lens(facing, this.unit);
    const stamps = members.map(({ art, x, y, z }) => {
      const { image, width, height, x: left, y: top } = this.sprite(art, facing);
      const at = lens.project([x, y, z]);
      return { image, width, height, x: Math.round(at.x) + left, y: Math.round(at.y) + top, z, down: at.y };
    });
    stamps.sort((a, b) => a.z - b.z || a.down - b.down);
    return this.easel.bake(boundsOf([{ x: 0, y: 0 }, ...stamps.flatMap(cornersOf)]), (pen) => {
      for (const { image, x, y } of stamps) pen.drawImage(image, x, y);
    });
  }

  private bakeGlyph({ bounds, paint }: Glyph): Sprite {
    const { unit } = this;
    const pixels = { x: bounds.x * unit, y: bounds.y * unit, width: bounds.width * unit, height: bounds.height * unit };
    return this.easel.bake(pixels, (pen) => {
      pen.scale(unit, unit);
      paint(pen);
    });
  }
}
