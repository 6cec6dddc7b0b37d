/** Draws a match. The board is baked into one picture each round, and only what moves over it is painted again. */
import type { Pen } from '../../../kit/art/pen';
import { Damage, repaint } from '../../../kit/art/damage';
import { Easel, type Sprite } from '../../../kit/art/easel';
import { Viewport, type Showing } from '../../../kit/art/viewport';
import { textScale } from '../../../kit/widgets/text-scale';
import { Grid } from './grid';
import { paintGhosts, paintJumps, paintShifting } from './paint/jumps';
import { paintComing, paintNumbers, paintSquares, paintTurns, type Lettering } from './paint/squares';
import { Pieces } from './pieces';
import type { Sight } from './sight';

/** CSS pixels, at the usual size of text. */
const LEAST_NUMBER = 13;

/** A baked picture, which is made again when anything that it shows has been replaced. */
class Layer {
  private baked: { sprite: Sprite; shows: unknown[] } | undefined;

  constructor(private readonly easel: Easel) {}

  of(shows: unknown[], bounds: Grid['board'], paint: (pen: Pen) => void): Sprite {
    if (this.baked?.shows.every((thing, index) => thing === shows[index])) return this.baked.sprite;
    this.empty();
    return (this.baked = { sprite: this.easel.bake(bounds, paint), shows }).sprite;
  }

  empty(): void {
    this.baked?.sprite.image.close();
    this.baked = undefined;
  }
}

class Picture implements Showing {
  private readonly pieces = new Pieces();
  private readonly damage = new Damage();
  private readonly squares = new Layer(new Easel(true));
  private readonly numbers = new Layer(new Easel());
  private readonly still = new Layer(new Easel(true));
  private table = { x: 0, y: 0, width: 0, height: 0 };
  private least = LEAST_NUMBER;
  private grid: Grid | undefined;
  /** What lay under the pieces in the last frame, unless the board was shifting. */
  private under: Sprite | undefined;

  constructor(
    private readonly look: () => Sight,
    private readonly isPlain: () => boolean,
  ) {}

  fit(width: number, height: number, density: number): void {
    this.table = { x: 0, y: 0, width, height };
    this.least = LEAST_NUMBER * density * textScale();
    this.empty();
  }

  compose(): void {
    const sight = this.look();
    const { size } = sight.match.setup.options;
    if (this.grid?.size !== size) this.empty();
    this.grid ??= new Grid(size, this.table.width, this.table.height);
    this.pieces.compose(this.grid, sight, this.isPlain());
  }

  paint(context: CanvasRenderingContext2D): void {
    const { damage, grid, pieces, table } = this;
    if (!grid) return;
    const { match, motion, share, turns } = this.look();
    const lettering: Lettering = { least: this.least, turns };
    const squares = this.squares.of([turns], table, (pen) => paintSquares(pen, grid, table, lettering));
    const numbers = this.numbers.of([turns], grid.board, (pen) => paintNumbers(pen, grid, lettering));
    const paintBoard = (pen: Pen, jumps: () => void): void => {
      pen.drawImage(squares.image, 0, 0);
      jumps();
      pen.drawImage(numbers.image, numbers.x, numbers.y);
    };
    const over = match.winner !== undefined;
    const paintStill = (pen: Pen): void => {
      const coming = match.setup.options.mode === 'tactics' && !over ? match.coming : [];
      paintBoard(pen, () => {
        paintGhosts(pen, grid, coming);
        paintJumps(pen, grid, match.layout);
      });
      paintComing(pen, grid, coming, lettering);
      paintTurns(pen, grid, lettering);
    };
    const still = motion?.kind === 'shift' ? undefined : this.still.of([match.layout, turns, over], table, paintStill);
    if (!still || still !== this.under) damage.spoil();
    this.under = still;
    damage.begin(table.width, table.height);
    pieces.list.close(damage);
    repaint(context, damage.finish(), (patch) => {
      if (still) context.drawImage(still.image, 0, 0);
      if (motion?.kind === 'shift')
        paintBoard(context, () => paintShifting(context, grid, match.layout, motion.to, share));
      pieces.list.draw(context, patch);
    });
  }

  empty(): void {
    for (const holder of [this.squares, this.numbers, this.still, this.pieces]) holder.empty();
    this.grid = undefined;
  }
}

export function showBoard(host: HTMLElement, look: () => Sight): Viewport {
  const picture = new Picture(look, () => viewport.plain);
  const viewport: Viewport = new Viewport(host, picture);
  viewport.signal.addEventListener('abort', () => picture.empty());
  return viewport;
}
