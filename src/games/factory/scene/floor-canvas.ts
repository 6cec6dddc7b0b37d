import { Viewport } from '../../../kit/art/viewport';
import type { Point } from '../../../kit/iso';
import { textScale } from '../../../kit/widgets/text-scale';
import type { Camera } from './camera';
import type { Lettering } from './captions/pill';
import type { Steering } from './floor-view';
import { listenForGestures, type GestureHandlers } from './gestures';

/** CSS pixels: the host's width below which labels are set smaller. */
const NARROW = 700;

/** A canvas that shows a floor through a camera, in play and in the editor. */
export abstract class FloorCanvas implements Steering {
  protected readonly lettering: Lettering = { family: 'sans-serif', size: 12 };
  protected readonly viewport: Viewport;

  constructor(private readonly host: HTMLElement) {
    this.viewport = new Viewport(host, {
      compose: () => this.compose(),
      paint: (context) => this.paint(context),
      fit: (width, height, density) => this.fit(width, height, density),
    });
  }

  protected abstract get camera(): Camera;
  protected abstract compose(): void;
  protected abstract paint(context: CanvasRenderingContext2D): void;
  /** The canvas has been cleared, and its lettering may have changed. */
  protected abstract cleared(): void;

  pan(dx: number, dy: number): void {
    const { camera } = this;
    camera.pan(dx * camera.density, dy * camera.density);
    this.cameraMoved();
  }

  zoom(steps: number, at?: Point): void {
    const { camera } = this;
    camera.zoom(steps, at && at.x * camera.density, at && at.y * camera.density);
    this.cameraMoved();
  }

  rotate(quarterTurns: number): void {
    this.camera.rotate(quarterTurns);
    this.cameraMoved();
  }

  recentre(): void {
    this.camera.recentre();
    this.cameraMoved();
  }

  protected async start(handlers: Omit<GestureHandlers, 'drag' | 'zoom'>): Promise<void> {
    await this.viewport.open();
    const { canvas, signal } = this.viewport;
    Object.assign(canvas.style, { touchAction: 'none', cursor: 'grab' });
    const drag = (dx: number, dy: number): void => {
      this.setCursor('grabbing');
      this.pan(-dx, -dy);
    };
    listenForGestures(canvas, { ...handlers, drag, zoom: (steps, at) => this.zoom(steps, at) }, signal);
  }

  protected setCursor(cursor: string): void {
    const { style } = this.viewport.canvas;
    if (style.cursor !== cursor) style.cursor = cursor;
  }

  private fit(width: number, height: number, density: number): void {
    const { host } = this;
    this.lettering.family = getComputedStyle(host).fontFamily;
    this.lettering.size = Math.round((host.clientWidth < NARROW * textScale() ? 11 : 12) * textScale() * density);
    this.cleared();
    this.camera.resize(width, height, density);
    this.cameraMoved();
  }

  private cameraMoved(): void {
    const { step, steps, turns } = this.camera;
    Object.assign(this.viewport.canvas.dataset, { zoom: step, zoomSteps: steps.length, rotation: turns });
    this.viewport.ask();
  }
}
