/** Puts each frame's sprites in order: the marks of a choice, the counters and the confetti. */
import type { Pen } from '../../../kit/art/pen';
import { DrawList } from '../../../kit/art/draw-list';
import { Easel, type Sprite } from '../../../kit/art/easel';
import type { Point, Rect } from '../../../kit/iso';
import { PALETTE } from '../../../kit/palette';
import { playingOrder, type Match } from '../model/match';
import { blend, eased, spineAt } from './curves';
import type { Grid } from './grid';
import { spanOf } from './paint/jumps';
import { plate } from './paint/pen';
import { paintConfetti, paintCounter, paintPointer, paintRing, paintShadow } from './paint/pieces';
import type { Motion, Sight } from './sight';

const { blue, green, ink, orange, purple, red, warning, yellow } = PALETTE;
const CONFETTI = [red, yellow, blue, green, purple, orange];
const SCRAPS = 42;

const DEPTH = { marks: 0, shadows: 1, counters: 2, mover: 3, confetti: 4 };

/** A point of the board, and how many pixels above it. */
type Pose = Point & { lift: number };

function standOf(grid: Grid, match: Match, seat: number, square: number): Point {
  const sharing = playingOrder(match).filter((other) => other === seat || match.counters[other].square === square);
  return grid.stand(
    square,
    seat,
    sharing.sort((a, b) => a - b),
  );
}

function poseIn(grid: Grid, match: Match, motion: Exclude<Motion, { kind: 'shift' }>, share: number): Pose {
  const { unit } = grid;
  const bounce = (times: number): number => Math.abs(Math.sin(times * Math.PI * share)) * unit;
  const stand = (square: number): Point => standOf(grid, match, motion.seat, square);
  if (motion.kind === 'cheer') return { ...stand(match.counters[motion.seat].square), lift: 0.25 * bounce(4) };
  const [from, to] = [stand(motion.from), stand(motion.to)];
  if (motion.kind === 'hop') return { ...blend(from, to, share), lift: 0.3 * bounce(1) };
  if (motion.to > motion.from) return { ...blend(from, to, share), lift: 0.07 * bounce(6) };
  return { ...spineAt(spanOf(grid, motion), unit, eased(share)), lift: 0 };
}

export class Pieces {
  readonly list = new DrawList<never>();
  private readonly easel = new Easel();
  private readonly sprites = new Map<string, Sprite>();

  compose(grid: Grid, sight: Sight, plain: boolean): void {
    const { match, motion, share } = sight;
    const { unit } = grid;
    const around = { x: -0.4 * unit, y: -0.55 * unit, width: 0.8 * unit, height: 0.95 * unit };
    this.list.clear();
    this.mark(grid, sight);
    for (const seat of playingOrder(match)) {
      const moving = motion && motion.kind !== 'shift' && motion.seat === seat;
      const { x, y, lift } = moving
        ? poseIn(grid, match, motion, share)
        : { ...standOf(grid, match, seat, match.counters[seat].square), lift: 0 };
      const depth = moving ? DEPTH.mover : DEPTH.counters;
      this.put('shadow', around, (pen) => paintShadow(pen, unit), { x, y }, DEPTH.shadows);
      this.put(`counter ${seat}`, around, (pen) => paintCounter(pen, seat, unit), { x, y: y - lift }, depth);
      if (!motion && seat === match.turn && match.winner === undefined)
        this.put('pointer', around, (pen) => paintPointer(pen, unit), { x, y }, DEPTH.mover);
    }
    if (motion?.kind === 'cheer' && !plain) this.scatter(grid, share);
  }

  empty(): void {
    this.list.clear();
    for (const { image } of this.sprites.values()) image.close();
    this.sprites.clear();
  }

  private mark(grid: Grid, { prospects, pointed }: Sight): void {
    const cell = { ...grid.cell(1), x: 0, y: 0 };
    const bounds = { x: -3, y: -3, width: cell.width + 6, height: cell.height + 6 };
    const ring = (square: number, strong: boolean, dashed: boolean): void =>
      this.put(
        `ring ${strong} ${dashed}`,
        bounds,
        (pen) => paintRing(pen, cell, strong, dashed),
        grid.cell(square),
        DEPTH.marks,
      );
    const look = { size: 0.27 * grid.unit, ink, ground: warning, corner: 'bottom right' } as const;
    for (const { steps, nudge, lands, carriedTo } of prospects) {
      if (lands === 0) continue;
      if (steps === pointed && carriedTo !== lands) ring(carriedTo, true, false);
      // Several may end on one square, at the finish. The first of them speaks for all.
      if (prospects.find((other) => other.lands === lands)!.steps !== steps && steps !== pointed) continue;
      ring(lands, steps === pointed, nudge !== 0);
      this.put(`steps ${steps}`, bounds, (pen) => plate(pen, `+${steps}`, cell, look), grid.cell(lands), DEPTH.marks);
    }
  }

  private scatter({ board, unit }: Grid, share: number): void {
    const bounds = { x: -0.09 * unit, y: -0.09 * unit, width: 0.18 * unit, height: 0.18 * unit };
    for (let scrap = 0; scrap < SCRAPS; scrap++) {
      // Irrational steps spread them evenly, with no pattern to be seen.
      const [across, pace] = [(scrap * 0.618) % 1, 0.7 + ((scrap * 0.414) % 0.8)];
      const x = board.x + board.width * (0.5 + (across - 0.5) * 1.3 * Math.sqrt(share));
      const y = board.y + board.height * (0.55 - 2 * pace * share + 3.4 * share * share);
      const [colour, spin] = [CONFETTI[scrap % CONFETTI.length], Math.floor(scrap + 16 * share) % 4];
      const paint = (pen: Pen): void => paintConfetti(pen, colour, unit, (spin * Math.PI) / 4);
      this.put(`scrap ${colour} ${spin}`, bounds, paint, { x, y }, DEPTH.confetti);
    }
  }

  private put(name: string, bounds: Rect, paint: (pen: Pen) => void, { x, y }: Point, depth: number): void {
    const sprite = this.sprites.get(name) ?? this.easel.bake(bounds, paint);
    this.sprites.set(name, sprite);
    this.list.add(sprite, Math.round(x), Math.round(y), depth);
  }
}
