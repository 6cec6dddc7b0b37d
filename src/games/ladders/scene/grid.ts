/** Where the squares lie on a canvas. */
import { contains, type Point, type Rect } from '../../../kit/iso';
import { COLUMNS, cellOf } from '../model/board';
import type { Size } from '../model/options';

/** In squares: the frame with the table round it, and the tray below the board where counters start. */
const RIM = 0.24;
const TRAY = 0.72;
/** A square may be this much wider than it is tall. */
const WIDEST = 1.3;

export class Grid {
  /** Pixels: a square's height, by which all the art is sized. */
  readonly unit: number;
  readonly board: Rect;
  private readonly across: number;

  constructor(
    readonly size: Size,
    width: number,
    height: number,
  ) {
    const [columns, rows] = [COLUMNS[size], size / COLUMNS[size]];
    this.unit = Math.max(1, Math.floor(Math.min(width / (columns + 2 * RIM), height / (rows + TRAY + 2 * RIM))));
    this.across = Math.max(1, Math.floor(Math.min(this.unit * WIDEST, (width - 2 * RIM * this.unit) / columns)));
    this.board = {
      x: Math.round((width - columns * this.across) / 2),
      y: Math.round((height - (rows + TRAY) * this.unit) / 2),
      width: columns * this.across,
      height: rows * this.unit,
    };
  }

  /** Square 0 is the tray. */
  cell(square: number): Rect {
    const { board, unit, across } = this;
    const foot = board.y + board.height;
    if (square === 0) return { x: board.x, y: foot + 0.1 * unit, width: 3.5 * unit, height: (TRAY - 0.1) * unit };
    const { column, row } = cellOf(this.size, square);
    return { x: board.x + column * across, y: foot - (row + 1) * unit, width: across, height: unit };
  }

  /** A little below and right of the middle, which leaves the corner to the number. */
  spot(square: number): Point {
    const { x, y, width, height } = this.cell(square);
    return { x: x + 0.56 * width, y: y + 0.58 * height };
  }

  /** A counter has a place of its own in the tray, and makes room for others on a square. */
  stand(square: number, seat: number, sharing: readonly number[]): Point {
    const { unit } = this;
    const cell = this.cell(square);
    if (square === 0) return { x: cell.x + (1.35 + 0.58 * seat) * unit, y: cell.y + 0.48 * cell.height };
    const { x, y } = this.spot(square);
    const place = sharing.indexOf(seat);
    if (sharing.length < 2 || place < 0) return { x, y };
    const up = sharing.length === 2 ? 0 : place < 2 ? 0.16 : -0.14;
    const aside = place < 2 ? (place - 0.5) * 0.42 - 0.04 : (place - 2.1) * 0.27;
    return { x: x + aside * cell.width, y: y + up * unit };
  }

  squareAt(x: number, y: number): number | undefined {
    for (let square = 0; square <= this.size; square++) if (contains(this.cell(square), x, y)) return square;
    return undefined;
  }
}
