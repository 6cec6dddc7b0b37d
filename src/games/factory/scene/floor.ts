import { Viewport } from '../../../kit/art/viewport';
import type { Point } from '../../../kit/iso';
import { textScale } from '../../../kit/widgets/text-scale';
import type { FactoryEvent } from '../model/events';
import type { Factory } from '../model/state';
import type { Lettering } from './captions/pill';
import type { FloorLabel, FloorOptions, FloorView, Subject } from './floor-view';
import { listenForGestures } from './gestures';
import { Picture } from './picture';

/** CSS pixels: the host's width below which labels are set smaller. */
const NARROW = 700;

class Floor implements FloorView {
  private readonly lettering: Lettering = { family: 'sans-serif', size: 12 };
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly viewport: Viewport;
  private picture: Picture;

  constructor(private readonly options: FloorOptions) {
    this.picture = new Picture(options.factory, this.lettering);
    this.viewport = new Viewport(options.host, {
      compose: () => this.compose(),
      paint: (context) => this.picture.paint(context),
      fit: (width, height, density) => this.fit(width, height, density),
    });
  }

  async open(): Promise<void> {
    await this.viewport.open();
    const { canvas, signal } = this.viewport;
    Object.assign(canvas.style, { touchAction: 'none', cursor: 'grab' });
    listenForGestures(
      canvas,
      {
        tap: (at) => this.options.onPick(this.subjectAt(at)),
        hover: (at) => this.setCursor(at && this.subjectAt(at) ? 'pointer' : 'grab'),
        drag: (dx, dy) => {
          this.setCursor('grabbing');
          this.pan(-dx, -dy);
        },
        zoom: (steps, at) => this.zoom(steps, at),
      },
      signal,
    );
  }

  show(factory: Factory): void {
    if (factory.plant !== this.picture.factory.plant) {
      this.picture.destroy();
      this.picture = new Picture(factory, this.lettering);
      this.viewport.fit();
    } else if (factory !== this.picture.factory) {
      this.picture.follow(factory);
    }
    this.viewport.ask();
  }

  draw(): void {
    this.viewport.drawNow();
  }

  notice(event: FactoryEvent): void {
    this.picture.notice(event);
  }

  setLabels(labels: FloorLabel[]): void {
    if (this.picture.labels.set(labels)) this.viewport.ask();
  }

  select(subject: Subject | undefined): void {
    this.picture.scene.selected = subject;
    this.viewport.ask();
  }

  pan(dx: number, dy: number): void {
    const { camera } = this.picture;
    camera.pan(dx * camera.density, dy * camera.density);
    this.cameraMoved();
  }

  zoom(steps: number, at?: Point): void {
    const { camera } = this.picture;
    camera.zoom(steps, at && at.x * camera.density, at && at.y * camera.density);
    this.cameraMoved();
  }

  rotate(quarterTurns: number): void {
    this.picture.camera.rotate(quarterTurns);
    this.cameraMoved();
  }

  recentre(): void {
    this.picture.camera.recentre();
    this.cameraMoved();
  }

  destroy(): void {
    this.viewport.destroy();
    this.picture.destroy();
  }

  private compose(): void {
    this.picture.scene.calm = this.calm.matches || this.viewport.plain;
    this.picture.compose();
    if (this.picture.floaters.active || this.picture.scene.stage.behind) this.viewport.ask();
  }

  private fit(width: number, height: number, density: number): void {
    const { host } = this.options;
    this.lettering.family = getComputedStyle(host).fontFamily;
    this.lettering.size = Math.round((host.clientWidth < NARROW * textScale() ? 11 : 12) * textScale() * density);
    this.picture.labels.empty();
    this.picture.spoil();
    this.picture.camera.resize(width, height, density);
    this.cameraMoved();
  }

  private cameraMoved(): void {
    const { step, steps, turns } = this.picture.camera;
    Object.assign(this.viewport.canvas.dataset, { zoom: step, zoomSteps: steps.length, rotation: turns });
    this.viewport.ask();
  }

  private subjectAt({ x, y }: Point): Subject | undefined {
    const { density: scale } = this.picture.camera;
    return this.picture.subjectAt(x * scale, y * scale);
  }

  private setCursor(cursor: string): void {
    const { style } = this.viewport.canvas;
    if (style.cursor !== cursor) style.cursor = cursor;
  }
}

export async function createFloor(options: FloorOptions): Promise<FloorView> {
  const floor = new Floor(options);
  await floor.open();
  return floor;
}
