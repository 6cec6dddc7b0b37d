/** Decides, from how long its frames take, how much of a picture's decoration a PC can afford. */

/** `plain` leaves out what only loops or sparkles. `coarse` also draws no finer than one pixel to a CSS pixel. */
export const LOOKS = ['full', 'plain', 'coarse'] as const;
export type Look = (typeof LOOKS)[number];

/** That of the game on screen, for panels that take frames from it. */
export const onScreen: { look: Look } = { look: 'full' };

/**
 * Frames a second: below the first a look is given up, and above the second the one before it is tried again.
 * A remote desktop shows 30 whatever is drawn, and must not be blurred for that.
 */
const RATES: Record<Look, [tooSlow: number, easy: number]> = {
  full: [50, Infinity],
  plain: [27, 57],
  coarse: [0, 45],
};

/** Real milliseconds of frames that are judged together. */
const SPELL_MS = 1000;
/** One slow spell may be new art being baked. */
const SLOW_SPELLS = 2;
const FIRST_PATIENCE = 10;
/** A longer frame means that the page was hidden, or the PC asleep. */
const ABSENCE_MS = 1000;

export class Thrift {
  look: Look = 'full';
  private spell = { ms: 0, frames: 0 };
  /** Spells in a row. */
  private slow = 0;
  private easy = 0;
  /** Easy spells before a richer look is tried. It doubles at each try, so that the picture settles. */
  private patience = FIRST_PATIENCE;

  note(frameMs: number): void {
    if (!(frameMs > 0 && frameMs < ABSENCE_MS)) return;
    this.spell.frames++;
    this.spell.ms += frameMs;
    if (this.spell.ms < SPELL_MS) return;
    const rate = (1000 * this.spell.frames) / this.spell.ms;
    const [tooSlow, easy] = RATES[this.look];
    this.spell = { ms: 0, frames: 0 };
    this.slow = rate < tooSlow ? this.slow + 1 : 0;
    this.easy = rate > easy ? this.easy + 1 : 0;
    if (this.slow === SLOW_SPELLS) this.shift(1);
    else if (this.easy === this.patience) this.shift(-1);
  }

  private shift(steps: number): void {
    this.look = LOOKS[LOOKS.indexOf(this.look) + steps];
    this.slow = this.easy = 0;
    if (steps < 0) this.patience *= 2;
  }
}
