/** Draws once a frame at most: when the game draws, or failing that when something has asked for it. */
export class Pacer {
  private request: number | undefined;
  private wanted = false;
  /** The game has drawn since the last look, so it is probably running and about to draw again. */
  private driven = false;
  private stopped = false;

  constructor(private readonly render: () => void) {}

  drawNow(): void {
    this.driven = true;
    this.wanted = false;
    this.render();
  }

  ask(): void {
    if (this.stopped) return;
    this.wanted = true;
    this.request ??= requestAnimationFrame(() => this.look());
  }

  stop(): void {
    this.stopped = true;
    if (this.request !== undefined) cancelAnimationFrame(this.request);
  }

  private look(): void {
    const { wanted, driven } = this;
    this.request = undefined;
    this.driven = false;
    if (!wanted) return;
    if (driven) {
      this.ask();
      return;
    }
    this.wanted = false;
    this.render();
  }
}
