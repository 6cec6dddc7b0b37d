/** Draws a shift. All that stands still is baked into one picture, and only what moves over it is painted again. */
import { Damage, repaint } from '../../../kit/art/damage';
import { Easel } from '../../../kit/art/easel';
import { Viewport, type Showing } from '../../../kit/art/viewport';
import { OverviewScene } from './overview-scene';
import { paintHall } from './paint/deck';
import { FLIGHT_MS, type Sight } from './sight';
import { Stage, type Scene } from './stage';
import { TrialScene } from './trial-scene';

interface Baked {
  /** Differs whenever the picture would. */
  key: string;
  image: ImageBitmap;
}

class Picture implements Showing {
  private readonly stage = new Stage();
  private readonly damage = new Damage();
  private readonly easel = new Easel(true);
  private size = { x: 0, y: 0, width: 0, height: 0 };
  private density = 1;
  private setting: (Baked & { scene: Scene }) | undefined;
  private still: Baked | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly isPlain: () => boolean,
  ) {}

  fit(width: number, height: number, density: number): void {
    this.size = { x: 0, y: 0, width, height };
    this.density = density;
    this.empty();
  }

  compose(): void {
    const { shift, revision, shownMs } = this.sight;
    const inRoom = shift.phase === 'looking' || shift.phase === 'shown';
    const { scene, image, key: place } = this.settingFor(inRoom ? `room ${shift.room}` : 'overview');
    const key = `${place} ${revision} ${shownMs >= FLIGHT_MS}`;
    if (this.still?.key !== key) {
      this.still?.image.close();
      const baked = this.easel.bake(this.size, (pen) => {
        pen.drawImage(image, 0, 0);
        scene.paintState(pen);
      });
      this.still = { key, image: baked.image };
      this.damage.spoil();
    }
    this.stage.begin(scene.scale);
    scene.compose(this.stage, this.isPlain());
  }

  paint(context: CanvasRenderingContext2D): void {
    const { damage, stage, still, size } = this;
    if (!still) return;
    damage.begin(size.width, size.height);
    stage.list.close(damage);
    repaint(context, damage.finish(), (patch) => {
      context.drawImage(still.image, 0, 0);
      stage.list.draw(context, patch);
    });
  }

  empty(): void {
    this.setting?.image.close();
    this.still?.image.close();
    this.setting = this.still = undefined;
    this.stage.oven.empty();
  }

  private settingFor(key: string): Baked & { scene: Scene } {
    if (this.setting?.key === key) return this.setting;
    this.setting?.image.close();
    const { sight, size, density } = this;
    const { width, height } = size;
    const scene =
      key === 'overview' ? new OverviewScene(sight, width, height, density) : new TrialScene(sight, width, height);
    const { image } = this.easel.bake(size, (pen) => {
      paintHall(pen, width, height);
      scene.paintSetting(pen);
    });
    return (this.setting = { key, scene, image });
  }
}

export function showShift(host: HTMLElement, sight: Sight): Viewport {
  const picture = new Picture(sight, () => viewport.plain);
  const viewport: Viewport = new Viewport(host, picture);
  viewport.signal.addEventListener('abort', () => picture.empty());
  return viewport;
}
