/** The table, the squares and all that is written on them. */
import { SHADOW, fill, stroke, type Pen } from '../../../../kit/art/pen';
import type { Rect } from '../../../../kit/iso';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import { cellOf, isLadder, type Layout } from '../../model/board';
import type { Grid } from '../grid';
import { plate, rounded, trace } from './pen';

const {
  alarm,
  bark,
  blue,
  glass,
  grass,
  green,
  ink,
  navy,
  orange,
  plaster,
  purple,
  teal,
  timber,
  white,
  wood,
  yellow,
} = PALETTE;

const ROW_TINTS = [green, teal, blue, purple, orange];

export interface Lettering {
  /** Pixels: the least size of a square's number. */
  least: number;
  /** Expected turns by square, while they are shown. */
  turns: readonly number[] | undefined;
}

function tintOf({ size }: Grid, square: number, turns: Lettering['turns']): string {
  if (square === size) return shade(yellow, 0.35);
  if (turns) return mix(white, mix(glass, blue, 0.55), turns[square] / Math.max(...turns));
  const tint = ROW_TINTS[cellOf(size, square).row % ROW_TINTS.length];
  return square % 2 === 0 ? mix(white, tint, 0.3) : mix(white, plaster, 0.35);
}

function paintFrame(pen: Pen, grid: Grid): void {
  const { board, unit } = grid;
  const tray = grid.cell(0);
  const whole = { ...board, height: tray.y + tray.height - board.y };
  const layers = [
    [0.13, SHADOW],
    [0.07, bark],
    [0, wood],
  ] as const;
  for (const [fall, colour] of layers) {
    rounded(pen, { ...whole, y: whole.y + fall * unit }, 0.2 * unit, -0.12 * unit);
    fill(pen, colour);
  }
  rounded(pen, board, 0.1 * unit, -0.025 * unit);
  fill(pen, timber);
  rounded(pen, tray, 0.3 * unit);
  fill(pen, shade(bark, -0.05));
  rounded(pen, { ...tray, x: tray.x + 0.98 * unit, width: tray.width - 0.98 * unit }, 0.27 * unit, 0.04 * unit);
  fill(pen, plaster);
  pen.font = `800 ${0.22 * unit}px Inter, sans-serif`;
  pen.fillStyle = white;
  pen.fillText('START', tray.x + 0.17 * unit, tray.y + 0.63 * tray.height);
}

function paintFlag(pen: Pen, grid: Grid): void {
  const { x, y } = grid.spot(grid.size);
  const check = 0.105 * grid.unit;
  const [left, top] = [x - 1.2 * check, y - 2.4 * check];
  for (let index = 0; index < 12; index++) {
    const [column, row] = [index % 4, Math.floor(index / 4)];
    pen.fillStyle = (column + row) % 2 === 0 ? ink : white;
    pen.fillRect(left + column * check, top + (row + 0.15 * Math.sin(1.6 * column)) * check, check, check);
  }
  trace(pen, [
    { x: left, y: top - 0.2 * check },
    { x: left, y: top + 5.6 * check },
  ]);
  stroke(pen, bark, 0.4 * check);
}

/** A chevron on the edge that leads to the next square. */
function paintWayOn(pen: Pen, grid: Grid, square: number): void {
  const [here, next] = [grid.cell(square), grid.cell(square + 1)];
  const [across, down] = [Math.sign(next.x - here.x), Math.sign(next.y - here.y)];
  const size = 0.05 * grid.unit;
  const x = here.x + here.width / 2 + across * (here.width / 2 - 1.5 * size);
  const y = here.y + here.height / 2 + down * (here.height / 2 - 1.5 * size);
  const wing = (side: number): { x: number; y: number } => ({
    x: x - size * (across + side * down),
    y: y - size * (down + side * across),
  });
  trace(pen, [wing(1), { x, y }, wing(-1)]);
  stroke(pen, faded(ink, 0.22), 0.022 * grid.unit);
}

export function paintSquares(pen: Pen, grid: Grid, table: Rect, { turns }: Lettering): void {
  pen.fillStyle = grass;
  pen.fillRect(0, 0, table.width, table.height);
  paintFrame(pen, grid);
  for (let square = 1; square <= grid.size; square++) {
    rounded(pen, grid.cell(square), 0.07 * grid.unit, 0.012 * grid.unit);
    fill(pen, tintOf(grid, square, turns));
    if (square < grid.size) paintWayOn(pen, grid, square);
  }
  paintFlag(pen, grid);
}

function numberSize({ unit }: Grid, { least }: Lettering): number {
  return Math.min(Math.max(0.19 * unit, least), 0.33 * unit);
}

/** These go over the snakes and ladders, each in a halo, so that none is ever hidden. */
export function paintNumbers(pen: Pen, grid: Grid, lettering: Lettering): void {
  const size = numberSize(grid, lettering);
  pen.font = `700 ${size}px Inter, sans-serif`;
  pen.fillStyle = ink;
  pen.lineJoin = 'round';
  pen.lineWidth = 0.36 * size;
  for (let square = 1; square <= grid.size; square++) {
    const { x, y } = grid.cell(square);
    const place = [String(square), x + 0.08 * grid.unit, y + 0.06 * grid.unit + 0.9 * size] as const;
    pen.strokeStyle = tintOf(grid, square, lettering.turns);
    pen.strokeText(...place);
    pen.fillText(...place);
  }
}

export function paintTurns(pen: Pen, grid: Grid, lettering: Lettering): void {
  const size = 0.85 * numberSize(grid, lettering);
  for (const [square, left] of lettering.turns?.slice(0, -1).entries() ?? []) {
    const cell = grid.cell(square);
    const beside = square === 0 ? { ...cell, x: cell.x + cell.width } : cell;
    plate(pen, left.toFixed(1), beside, { size, ink: white, ground: navy, corner: 'bottom left' });
  }
}

/** On each square that will carry a counter next round, where to. Small squares have no room for it. */
export function paintComing(pen: Pen, grid: Grid, coming: Layout, lettering: Lettering): void {
  const size = 0.75 * numberSize(grid, lettering);
  if (grid.cell(1).width < 5.4 * size) return;
  for (const jump of coming) {
    const colour = isLadder(jump) ? navy : alarm;
    const text = `${isLadder(jump) ? '↑' : '↓'}${jump.to}`;
    plate(pen, text, grid.cell(jump.from), { size, ink: colour, ground: white, corner: 'top right' });
    stroke(pen, colour, 0.07 * size, [0.2 * size, 0.2 * size]);
  }
}
