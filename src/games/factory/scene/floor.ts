import type { Point } from '../../../kit/iso';
import type { FactoryEvent } from '../model/events';
import type { Factory } from '../model/state';
import type { Lettering } from './captions/pill';
import type { FloorLabel, FloorOptions, FloorView, Subject } from './floor-view';
import { listenForGestures } from './gestures';
import { Pacer } from '../../../kit/art/pacer';
import { Picture } from './picture';
import { openScreen, type Screen } from '../../../kit/art/screen';

/** Finer screens are drawn at this and stretched, since every pixel is painted by the processor. */
const FINEST_DENSITY = 2;
/** CSS pixels: the host's width below which labels are set smaller. */
const NARROW = 700;

class Floor implements FloorView {
  private readonly canvas = document.createElement('canvas');
  private readonly lettering: Lettering = { family: 'sans-serif', size: 12 };
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly listening = new AbortController();
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly pacer = new Pacer(() => this.render());
  private picture: Picture;
  /** None before Phaser has started, and after it is destroyed. */
  private screen: Screen | undefined;
  private hasRoom = false;

  constructor(private readonly options: FloorOptions) {
    this.picture = new Picture(options.factory, this.lettering);
  }

  async open(): Promise<void> {
    const { host } = this.options;
    const { signal } = this.listening;
    // Out of the flow, so that the canvas follows the host's size and never props it open.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    this.canvas.style.cssText = 'position: absolute; left: 0; top: 0; touch-action: none; cursor: grab';
    this.screen = await openScreen(this.canvas, host, {
      compose: () => this.screen && this.picture.compose(),
      paint: (context) => this.screen && this.picture.paint(context),
    });
    listenForGestures(
      this.canvas,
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
    this.canvas.addEventListener('contextrestored', () => this.fit(), { signal });
    document.fonts.addEventListener('loadingdone', () => this.fit(), { signal });
    window.addEventListener('resize', () => this.picture.camera.density !== density() && this.fit(), { signal });
    this.observer.observe(host);
    this.fit();
  }

  show(factory: Factory): void {
    if (factory.plant !== this.picture.factory.plant) {
      this.picture.destroy();
      this.picture = new Picture(factory, this.lettering);
      this.fit();
    } else if (factory !== this.picture.factory) {
      this.picture.follow(factory);
    }
    this.pacer.ask();
  }

  draw(): void {
    this.pacer.drawNow();
  }

  notice(event: FactoryEvent): void {
    this.picture.notice(event);
  }

  setLabels(labels: FloorLabel[]): void {
    if (this.picture.labels.set(labels)) this.pacer.ask();
  }

  select(subject: Subject | undefined): void {
    this.picture.scene.selected = subject;
    this.pacer.ask();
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
    this.listening.abort();
    this.observer.disconnect();
    this.pacer.stop();
    this.screen?.destroy();
    this.screen = undefined;
    this.picture.destroy();
    this.canvas.width = 0;
  }

  private render(): void {
    if (!this.screen || !this.hasRoom) return;
    this.picture.scene.calm = this.calm.matches;
    this.screen.step();
    if (this.picture.floaters.active || this.picture.scene.stage.behind) this.pacer.ask();
  }

  private fit(): void {
    const { host } = this.options;
    const scale = density();
    const [width, height] = [Math.round(host.clientWidth * scale), Math.round(host.clientHeight * scale)];
    this.hasRoom = width > 0 && height > 0;
    if (!this.screen || !this.hasRoom) return;
    this.screen.resize(width, height);
    this.canvas.style.width = `${width / scale}px`;
    this.canvas.style.height = `${height / scale}px`;
    this.lettering.family = getComputedStyle(host).fontFamily;
    this.lettering.size = Math.round((host.clientWidth < NARROW ? 11 : 12) * scale);
    this.picture.labels.empty();
    this.picture.spoil();
    this.picture.camera.resize(width, height, scale);
    this.cameraMoved();
    // Resizing clears the canvas, which would show as a black flash if this waited for the next frame.
    this.render();
  }

  private cameraMoved(): void {
    const { step, steps, turns } = this.picture.camera;
    Object.assign(this.canvas.dataset, { zoom: step, zoomSteps: steps.length, rotation: turns });
    this.pacer.ask();
  }

  private subjectAt({ x, y }: Point): Subject | undefined {
    const { density: scale } = this.picture.camera;
    return this.picture.subjectAt(x * scale, y * scale);
  }

  private setCursor(cursor: string): void {
    if (this.canvas.style.cursor !== cursor) this.canvas.style.cursor = cursor;
  }
}

function density(): number {
  return Math.min(devicePixelRatio, FINEST_DENSITY);
}

export async function createFloor(options: FloorOptions): Promise<FloorView> {
  const floor = new Floor(options);
  await floor.open();
  return floor;
}
