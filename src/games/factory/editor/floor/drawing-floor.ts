/** The editor's canvas. It draws what it is shown, and reports taps and drags. */
import { contains, type Point } from '../../../../kit/iso';
import type { Camera } from '../../scene/camera';
import { FloorCanvas } from '../../scene/floor-canvas';
import type { Grip } from '../../scene/gestures';
import { sameTile } from './layout';
import { handleAt, spotAt } from './picking';
import { proposalFor, type Handle, type Proposal } from './proposal';
import type { Showing, Spot } from './showing';
import { Sketch } from './sketch';
import { standIn } from './stand-in';
import { waysAround } from './ways';

export interface FloorHandlers {
  onPick(spot: Spot | undefined): void;
  /** At each new tile of a drag, and with nothing when it ends. */
  onDrag(drag: Showing['drag']): void;
  onDrop(proposal: Proposal, handle: Handle): void;
}

const CURSORS = { move: 'move', door: 'move', size: 'crosshair', new: 'copy' };

export class DrawingFloor extends FloorCanvas {
  private sketch: Sketch;
  /** The draft whose stand-in is drawn, and that stand-in as text. */
  private furnished: { draft?: Showing['draft']; text?: string } = {};
  private grip: Grip | undefined;

  constructor(
    host: HTMLElement,
    private showing: Showing,
    private readonly handlers: FloorHandlers,
  ) {
    super(host);
    this.sketch = new Sketch(showing.layout.size, this.lettering);
  }

  get turns(): number {
    return this.camera.turns;
  }

  open(): Promise<void> {
    return this.start({
      tap: (at) => this.handlers.onPick(spotAt(this.sketch, this.showing, this.pixel(at))),
      hover: (at) => {
        const handle = at && handleAt(this.sketch, this.showing, this.pixel(at));
        this.setCursor(handle ? CURSORS[handle.kind] : 'grab');
      },
      grab: (at) => {
        const handle = handleAt(this.sketch, this.showing, this.pixel(at));
        if (handle) this.handlers.onPick(handle.piece);
        return handle && this.take(handle, at);
      },
    });
  }

  show(showing: Showing): void {
    const before = this.showing;
    if (showing.layout !== before.layout) this.letGo();
    this.showing = { ...showing, drag: this.showing.drag };
    if (sameTile(showing.layout.size, before.layout.size)) return this.viewport.ask();
    const { turns } = this.camera;
    this.sketch.destroy();
    this.sketch = new Sketch(showing.layout.size, this.lettering);
    this.furnished = {};
    this.camera.rotate(turns);
    this.viewport.fit();
  }

  /** Starts a drag. Points are CSS pixels from the canvas's corner. A new piece is dropped only on the canvas. */
  take(handle: Handle, from: Point): Grip {
    const { layout, ways } = this.showing;
    const start = this.ground(from);
    const around = waysAround(layout, handle.piece, ways);
    let [proposal, key]: [Proposal | undefined, string | undefined] = [undefined, undefined];
    const grip: Grip = {
      move: (to) => {
        if (this.grip !== grip) return;
        const { x, y } = this.pixel(to);
        const { width, height } = this.camera;
        const away = handle.kind === 'new' && !contains({ x: 0, y: 0, width, height }, x, y);
        proposal = away ? undefined : proposalFor(layout, handle, start, this.ground(to));
        if (key === JSON.stringify(proposal)) return;
        key = JSON.stringify(proposal);
        const placed = proposal?.kind === 'place' && proposal.obstacle === undefined ? proposal.block : undefined;
        this.setDrag(proposal && { proposal, ways: placed ? around(placed) : ways });
      },
      release: (dropped) => {
        if (this.grip !== grip) return;
        this.grip = undefined;
        this.setDrag(undefined);
        if (dropped && proposal) this.handlers.onDrop(proposal, handle);
      },
    };
    return (this.grip = grip);
  }

  /** Gives up a drag, and says whether there was one. */
  letGo(): boolean {
    const { grip } = this;
    grip?.release(false);
    return grip !== undefined;
  }

  /** Pans to a point on the ground that is out of view. */
  reveal({ x, y }: Point): void {
    const { camera } = this;
    const [across, down] = [camera.canvasX(x, y) - camera.width / 2, camera.canvasY(x, y, 0) - camera.height / 2];
    const hidden = Math.abs(across) > camera.width / 2 || Math.abs(down) > camera.height / 2;
    if (hidden && !this.grip) this.pan(across / camera.density, down / camera.density);
  }

  destroy(): void {
    this.viewport.destroy();
    this.sketch.destroy();
  }

  protected get camera(): Camera {
    return this.sketch.camera;
  }

  protected compose(): void {
    const { draft } = this.showing;
    if (draft !== this.furnished.draft) {
      const level = standIn(draft);
      const text = JSON.stringify(level);
      if (text !== this.furnished.text) this.sketch.furnish(level);
      this.furnished = { draft, text };
    }
    this.sketch.compose(this.showing);
    const { unit, originX, originY, density } = this.camera;
    this.viewport.canvas.dataset.view = [unit, originX, originY].map((pixels) => pixels / density).join(' ');
  }

  protected paint(context: CanvasRenderingContext2D): void {
    this.sketch.paint(context);
  }

  protected cleared(): void {
    this.sketch.spoil();
  }

  private setDrag(drag: Showing['drag']): void {
    this.showing = { ...this.showing, drag };
    this.viewport.ask();
    this.handlers.onDrag(drag);
  }

  private pixel({ x, y }: Point): Point {
    return { x: x * this.camera.density, y: y * this.camera.density };
  }

  private ground(at: Point): Point {
    const { x, y } = this.pixel(at);
    return this.camera.groundUnder(x, y);
  }
}
