/** Draws a flight. Everything scrolls, so each frame is painted whole, from baked sprites on whole pixels. */
import { repaint } from '../../../kit/art/damage';
import { Viewport, type Showing } from '../../../kit/art/viewport';
import { PALETTE, faded } from '../../../kit/palette';
import { HEIGHT, SECOND, WIDTH } from '../model/sky';
import { SURVIVAL_LEG, scrollOf } from '../model/stages';
import { Fight, type FadingStamp } from './fight';
import { cover, layOut } from './layout';
import { Scenery } from './scenery';
import type { Sight } from './sight';

/** Steps over which survival's scenery dims, on each side of a change. */
const DUSK = 1.5 * SECOND;
/** All but the ground, or only the clouds and the distance. */
const STILL_LAYERS = { calm: 3, lean: 2 };

class Picture implements Showing {
  private readonly scenery = new Scenery();
  private readonly fight = new Fight();
  private layout = layOut(1, 1);
  private cleared = true;
  /** Once the PC has fallen behind, the picture stays lean, since each change makes the scenery jump. */
  private lean = false;
  private sight: Sight;

  constructor(
    private readonly look: () => Sight,
    private readonly viewport: () => Viewport,
  ) {
    this.sight = look();
  }

  fit(width: number, height: number): void {
    this.layout = (this.look().poster ? cover : layOut)(width, height);
    this.scenery.setScale(this.layout.scale);
    this.fight.sprites.setScale(this.layout.scale);
    this.cleared = true;
  }

  compose(): void {
    this.sight = this.look();
    if (this.lean || !this.viewport().plain) return;
    this.lean = true;
    this.viewport().limitWidth(WIDTH);
  }

  paint(context: CanvasRenderingContext2D): void {
    const { x: left, y: top, scale } = this.layout;
    const { run, share, calm } = this.sight;
    const sky = { x: left, y: top, width: Math.floor(WIDTH * scale), height: Math.floor(HEIGHT * scale) };
    if (this.cleared) {
      context.fillStyle = PALETTE.ink;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      this.cleared = false;
    }
    const stamp: FadingStamp = (sprite, x, y, opacity = 1) => {
      if (opacity < 1) context.globalAlpha = opacity;
      context.drawImage(sprite.image, left + Math.round(x * scale) + sprite.x, top + Math.round(y * scale) + sprite.y);
      if (opacity < 1) context.globalAlpha = 1;
    };
    const flown = run.flown - scrollOf(run) * (1 - share);
    const fromChange = Math.abs(run.clock - SURVIVAL_LEG * Math.max(1, Math.round(run.clock / SURVIVAL_LEG)));
    repaint(context, [sky], () => {
      this.scenery.draw(stamp, {
        stage: run.stage,
        seed: run.seed,
        flown,
        still: calm ? STILL_LAYERS.calm : this.lean ? STILL_LAYERS.lean : 0,
      });
      if (run.mode === 'survival' && fromChange < DUSK) {
        context.fillStyle = faded(PALETTE.steel, 1 - fromChange / DUSK);
        context.fillRect(sky.x, sky.y, sky.width, sky.height);
      }
      this.fight.draw(stamp, this.sight);
    });
  }

  empty(): void {
    this.scenery.empty();
    this.fight.sprites.empty();
  }
}

export function showSky(host: HTMLElement, look: () => Sight): Viewport {
  const picture = new Picture(look, () => viewport);
  const viewport: Viewport = new Viewport(host, picture);
  viewport.signal.addEventListener('abort', () => picture.empty());
  return viewport;
}
