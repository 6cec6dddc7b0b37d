/** A Phaser canvas that fills its host, through resizing, hiding and a change of screen. */
import { Pacer } from './pacer';
import { openScreen, type Painter, type Screen } from './screen';
import { Thrift, onScreen } from './thrift';

/** Finer screens are drawn at this and stretched, since every pixel is painted by the processor. */
const FINEST_DENSITY = 2;

export interface Showing extends Painter {
  /** The canvas has been cleared, and is now this many pixels, at `density` of them to a CSS pixel. */
  fit(width: number, height: number, density: number): void;
}

/** Real milliseconds at which the frame began. */
function frameTime(): number {
  return Number(document.timeline.currentTime);
}

export class Viewport {
  readonly canvas = document.createElement('canvas');
  /** The frame being drawn should leave out what only decorates, as the PC is not keeping up. */
  plain = false;
  private readonly thrift = new Thrift();
  private timing = false;
  private readonly listening = new AbortController();
  /** Aborted when the viewport is destroyed. */
  readonly signal = this.listening.signal;
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly pacer = new Pacer(() => this.render());
  /** None before Phaser has started, and after it is destroyed. */
  private screen: Screen | undefined;
  private hasRoom = false;
  private density = 1;
  private widest = Infinity;

  constructor(
    private readonly host: HTMLElement,
    private readonly showing: Showing,
  ) {}

  async open(): Promise<void> {
    const { host, canvas, showing, signal } = this;
    // Out of the flow, so that the canvas follows the host's size and never props it open.
    if (getComputedStyle(host).position === 'static') host.style.position = 'relative';
    canvas.style.cssText = 'position: absolute; left: 0; top: 0';
    const screen = await openScreen(canvas, host, {
      compose: () => this.screen && this.hasRoom && showing.compose(),
      paint: (context) => this.screen && this.hasRoom && showing.paint(context),
    });
    if (signal.aborted) return screen.destroy();
    this.screen = screen;
    canvas.addEventListener('contextrestored', () => this.fit(), { signal });
    document.fonts.addEventListener('loadingdone', () => this.fit(), { signal });
    window.addEventListener('resize', () => this.followDensity(), { signal });
    this.observer.observe(host);
    this.fit();
  }

  /** For a game that is running, from its tick. */
  drawNow(): void {
    this.timeFrame();
    // A picture at rest costs nothing, so only these frames are plain.
    this.plain = this.thrift.look !== 'full';
    this.pacer.drawNow();
    this.plain = false;
  }

  /** Draws by the next frame, whether or not the game is running. */
  ask(): void {
    this.pacer.ask();
  }

  fit(): void {
    const { host, canvas } = this;
    const scale = (this.density = this.wantedDensity());
    const [width, height] = [Math.round(host.clientWidth * scale), Math.round(host.clientHeight * scale)];
    this.hasRoom = width > 0 && height > 0;
    if (!this.screen || !this.hasRoom) return;
    this.screen.resize(width, height);
    canvas.style.width = `${width / scale}px`;
    canvas.style.height = `${height / scale}px`;
    this.showing.fit(width, height, scale);
    // Resizing clears the canvas, which would show as a black flash if this waited for the next frame.
    this.render();
  }

  /** From the next frame, a wider picture is drawn at this many pixels across, and stretched. */
  limitWidth(pixels: number): void {
    this.widest = pixels;
    requestAnimationFrame(() => this.signal.aborted || this.followDensity());
  }

  destroy(): void {
    this.listening.abort();
    this.observer.disconnect();
    this.pacer.stop();
    onScreen.look = 'full';
    const { screen } = this;
    this.screen = undefined;
    screen?.destroy();
    this.canvas.width = 0;
  }

  private wantedDensity(): number {
    return Math.min(
      devicePixelRatio,
      this.thrift.look === 'coarse' ? 1 : FINEST_DENSITY,
      this.widest / this.host.clientWidth,
    );
  }

  private followDensity(): void {
    if (this.density !== this.wantedDensity()) this.fit();
  }

  /** From this frame to the next, whether or not that one is drawn. It takes in the panels, and the browser's own work. */
  private timeFrame(): void {
    if (this.timing) return;
    this.timing = true;
    const start = frameTime();
    requestAnimationFrame(() => {
      const { thrift, canvas } = this;
      this.timing = false;
      thrift.note(frameTime() - start);
      if (canvas.dataset.look === thrift.look || this.signal.aborted) return;
      canvas.dataset.look = onScreen.look = thrift.look;
      this.followDensity();
    });
  }

  private render(): void {
    if (this.hasRoom) this.screen?.step();
  }
}
