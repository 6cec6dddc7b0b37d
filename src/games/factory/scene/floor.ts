import type { Point } from '../../../kit/iso';
import type { FactoryEvent } from '../model/events';
import type { Factory } from '../model/state';
import type { Camera } from './camera';
import { FloorCanvas } from './floor-canvas';
import type { FloorLabel, FloorOptions, FloorView, Subject } from './floor-view';
import { Picture } from './picture';

class Floor extends FloorCanvas implements FloorView {
  private readonly calm = matchMedia('(prefers-reduced-motion: reduce)');
  private picture: Picture;

  constructor(private readonly options: FloorOptions) {
    super(options.host);
    this.picture = new Picture(options.factory, this.lettering);
  }

  open(): Promise<void> {
    return this.start({
      tap: (at) => this.options.onPick(this.subjectAt(at)),
      hover: (at) => this.setCursor(at && this.subjectAt(at) ? 'pointer' : 'grab'),
    });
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

  destroy(): void {
    this.viewport.destroy();
    this.picture.destroy();
  }

  protected get camera(): Camera {
    return this.picture.camera;
  }

  protected compose(): void {
    this.picture.scene.calm = this.calm.matches || this.viewport.plain;
    this.picture.compose();
    if (this.picture.floaters.active || this.picture.scene.stage.behind) this.viewport.ask();
  }

  protected paint(context: CanvasRenderingContext2D): void {
    this.picture.paint(context);
  }

  protected cleared(): void {
    this.picture.labels.empty();
    this.picture.spoil();
  }

  private subjectAt({ x, y }: Point): Subject | undefined {
    const { density: scale } = this.picture.camera;
    return this.picture.subjectAt(x * scale, y * scale);
  }
}

export async function createFloor(options: FloorOptions): Promise<FloorView> {
  const floor = new Floor(options);
  await floor.open();
  return floor;
}
