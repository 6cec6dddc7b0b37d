import type { Easel, Sprite } from '../../../../kit/art/easel';
import { roundMoney } from '../../../../kit/format';
import type { Point } from '../../../../kit/iso';
import type { Layer, Scene } from '../layers/layer';
import { DEPTH } from '../stage';
import { bakePill, type Lettering } from './pill';

/** Real time, so that a sum can be read at any speed. */
const LIFE_MS = 1600;
const FADING_SHARE = 0.3;

interface Floater {
  dollars: number;
  /** Set when it is first drawn. */
  shown: { sprite: Sprite; since: number } | undefined;
}

/** Sums of money that rise from a place and fade. Takings that come between two frames are added up. */
export class Floaters implements Layer {
  private readonly floaters = new Map<Point, Floater>();

  constructor(
    private readonly easel: Easel,
    private readonly lettering: Lettering,
  ) {}

  get active(): boolean {
    return this.floaters.size > 0;
  }

  add(at: Point, dollars: number): void {
    const earlier = this.floaters.get(at);
    earlier?.shown?.sprite.image.close();
    this.floaters.set(at, { dollars: dollars + (earlier && !earlier.shown ? earlier.dollars : 0), shown: undefined });
  }

  empty(): void {
    for (const { shown } of this.floaters.values()) shown?.sprite.image.close();
    this.floaters.clear();
  }

  draw({ stage, calm }: Scene): void {
    if (!this.active) return;
    const { camera, list } = stage;
    const now = performance.now();
    for (const [at, floater] of this.floaters) {
      floater.shown ??= { sprite: this.bake(floater.dollars), since: now };
      const { sprite, since } = floater.shown;
      const age = (now - since) / LIFE_MS;
      if (age >= 1) {
        sprite.image.close();
        this.floaters.delete(at);
        continue;
      }
      const rise = calm ? 0 : 2 * sprite.height * Math.sqrt(age);
      const [x, y] = [camera.canvasX(at.x, at.y) - sprite.width / 2, camera.canvasY(at.x, at.y, 1.5) - rise];
      list.add(
        sprite,
        Math.round(x),
        Math.round(y),
        DEPTH.caption + 1,
        undefined,
        Math.min(1, (1 - age) / FADING_SHARE),
      );
    }
  }

  private bake(dollars: number): Sprite {
    const lettering = { ...this.lettering, size: Math.round(this.lettering.size * 1.35) };
    return bakePill(this.easel, `+${roundMoney(dollars)}`, '', 'income', lettering);
  }
}
