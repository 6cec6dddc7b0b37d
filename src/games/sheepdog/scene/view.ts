/** Draws a pasture. The land is baked in chunks, and while the view stands still only what moves is painted again. */
import { Backdrop } from '../../../kit/art/backdrop';
import { Damage, repaint } from '../../../kit/art/damage';
import { placed } from '../../../kit/art/pen';
import { Viewport, type Showing } from '../../../kit/art/viewport';
import { overlaps } from '../../../kit/iso';
import { Minimap } from './minimap';
import { Movers, between } from './movers';
import { paintLand } from './paint/land';
import { paintMarks } from './paint/marks';
import type { Sight } from './sight';

class Picture implements Showing {
  private readonly movers = new Movers();
  private readonly damage = new Damage();
  private readonly land = new Backdrop((pen, { x, y, width, height }) => {
    const { scale } = this;
    pen.scale(scale, scale);
    paintLand(
      pen,
      this.sight.level,
      { x: x / scale, y: y / scale, width: width / scale, height: height / scale },
      scale / this.density,
    );
  });
  private minimap: Minimap | undefined;
  private canvas = { x: 0, y: 0, width: 0, height: 0 };
  private density = 1;
  private sight: Sight;
  /** Canvas pixels to a metre, and the one at the pasture's corner. */
  private scale = 0;
  private origin = { x: 0, y: 0 };

  constructor(
    private readonly look: () => Sight,
    private readonly isPlain: () => boolean,
  ) {
    this.sight = look();
  }

  fit(width: number, height: number, density: number): void {
    this.canvas = { x: 0, y: 0, width, height };
    this.density = density;
    this.dropMinimap();
    this.damage.spoil();
  }

  compose(): void {
    const { canvas, density, sight: last } = this;
    const sight = (this.sight = this.look());
    const { level, camera } = sight;
    Object.assign(camera, { width: canvas.width / density, height: canvas.height / density });
    camera.aim(level.pasture, between(sight.run.dog, sight.share));
    const scale = camera.scale * density;
    const origin = { x: Math.round(-camera.view.x * scale), y: Math.round(-camera.view.y * scale) };
    const relaid =
      scale !== this.scale || level.features !== last.level.features || level.pasture !== last.level.pasture;
    if (relaid) this.land.empty();
    if (relaid || sight.marks || origin.x !== this.origin.x || origin.y !== this.origin.y) {
      this.land.changeView();
      this.damage.spoil();
    }
    Object.assign(this, { scale, origin });
    if (this.minimap?.level !== level) this.dropMinimap();
    if (sight.minimap) this.minimap ??= new Minimap(level, canvas, density);
    this.movers.compose(sight, origin, scale, this.isPlain());
  }

  paint(context: CanvasRenderingContext2D): void {
    const { canvas, damage, minimap, movers, origin, scale, sight } = this;
    damage.begin(canvas.width, canvas.height);
    movers.list.close(damage);
    if (minimap)
      damage.note(sight.run.steps, minimap.frame.x, minimap.frame.y, minimap.frame.width, minimap.frame.height);
    repaint(context, damage.finish(), (patch) => {
      this.land.draw(context, patch, origin.x, origin.y);
      movers.list.draw(context, patch);
      if (minimap && overlaps(minimap.frame, patch)) minimap.paint(context, sight);
    });
    const { marks, level, camera } = sight;
    if (!marks) return;
    placed(context, origin.x, origin.y, 0, () => {
      context.scale(scale, scale);
      paintMarks(context, level, marks, 1 / camera.scale);
    });
  }

  empty(): void {
    this.land.empty();
    this.movers.empty();
    this.dropMinimap();
  }

  private dropMinimap(): void {
    this.minimap?.empty();
    this.minimap = undefined;
  }
}

export function showPasture(host: HTMLElement, look: () => Sight): Viewport {
  const picture = new Picture(look, () => viewport.plain);
  const viewport: Viewport = new Viewport(host, picture);
  viewport.signal.addEventListener('abort', () => picture.empty());
  return viewport;
}
