/** Where rooms stand on the canvas. Lengths with no unit are in the model's room units. */
import type { Point } from '../../../kit/iso';
import { FIGURE_SPAN } from '../model/room';

/** A drawing's origin in pixels, and its pixels for a room unit. */
export interface Placing extends Point {
  scale: number;
}

/** Room units in half of a tile's width. */
export const TILE = 10;

/** The deck that a room stands on: from its centre to a side corner, along its back edge, and to that edge. */
export const DECK = { across: 146, back: 82, deep: 100, thickness: 7, wall: 27 } as const;
/** From the centre, how far the queue at the entrance can be seen. */
export const QUEUE_END = 172;
const ABOVE = DECK.deep + DECK.wall + 4;
const BELOW = DECK.deep + DECK.thickness + 5;

/** The Trackalizer's screen, and the case round it. */
export const SCREEN = { width: FIGURE_SPAN.width + 16, height: FIGURE_SPAN.height + 18 } as const;
export const CASE = { width: SCREEN.width + 22, above: 112, below: 104 } as const;

export function placed({ x, y, scale }: Placing, point: Point): Point {
  return { x: x + point.x * scale, y: y + point.y * scale };
}

function placing(x: number, y: number, scale: number): Placing {
  return { x: Math.round(x), y: Math.round(y), scale };
}

/** The Trackalizer goes beside the room or under it, whichever shows them larger. Both have one scale. */
export function trialLayout(width: number, height: number): { room: Placing; trackalizer: Placing } {
  const [roomWidth, roomHeight] = [QUEUE_END + DECK.across + 6, ABOVE + BELOW];
  const [wide, tall] = [roomWidth + CASE.width + 8, roomHeight + CASE.above + CASE.below + 6];
  const beside = Math.min(width / wide, height / roomHeight);
  const under = Math.min(width / roomWidth, height / tall);
  if (beside >= under) {
    const [left, y] = [(width - wide * beside) / 2, (height + (ABOVE - BELOW) * beside) / 2];
    return {
      room: placing(left + QUEUE_END * beside, y, beside),
      trackalizer: placing(left + (roomWidth + CASE.width / 2) * beside, y, beside),
    };
  }
  const top = (height - tall * under) / 2;
  return {
    room: placing(width / 2 + ((QUEUE_END - DECK.across) * under) / 2, top + ABOVE * under, under),
    trackalizer: placing(width / 2, top + (roomHeight + CASE.above) * under, under),
  };
}

/** The overview is an even grid with a cell for each room and one for shipping. The page lays its buttons over the same grid. */
export function overviewGrid(rooms: number): { columns: number; rows: number } {
  const columns = rooms <= 3 ? 2 : 3;
  return { columns, rows: Math.ceil((rooms + 1) / columns) };
}

/** CSS pixels at the foot of a cell, for its caption. */
export const CAPTION_HEIGHT = 44;

export interface Cell extends Placing {
  /** Pixels down to the cell's lower edge. */
  bottom: number;
}

/** Each room, then shipping. */
export function overviewLayout(rooms: number, width: number, height: number, density: number): Cell[] {
  const { columns, rows } = overviewGrid(rooms);
  const [across, down] = [width / columns, height / rows];
  const free = Math.max(1, down - CAPTION_HEIGHT * density);
  const scale = Math.min(across / (2 * QUEUE_END + 12), free / (ABOVE + BELOW + 12));
  return Array.from({ length: rooms + 1 }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const y = row * down + (free + (ABOVE - BELOW + 12) * scale) / 2;
    return { ...placing((column + 0.5) * across, y, scale), bottom: (row + 1) * down };
  });
}
