import type { Point } from '../../../kit/iso';

/** The two ends of a snake or a ladder, in pixels, and the side to which a snake bends first, from -1 to 1. */
export type Span = readonly [from: Point, to: Point, hand?: number];

export function blend(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}

export function lengthOf([from, to]: Span): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function angleOf([from, to]: Span): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** A point of a snake's spine, from its head at 0 to its tail at 1. `wriggle` moves the bends along it, in turns. */
export function spineAt(span: Span, unit: number, share: number, wriggle: number = 0): Point {
  const bends = 0.5 + (0.5 * lengthOf(span)) / unit;
  const [head, tail, hand = 1] = span;
  const sway = Math.sin(2 * Math.PI * (bends * share - wriggle)) * Math.sqrt(Math.sin(Math.PI * share) + 0.02);
  const [{ x, y }, angle, aside] = [blend(head, tail, share), angleOf(span), 0.2 * unit * hand * sway];
  return { x: x - Math.sin(angle) * aside, y: y + Math.cos(angle) * aside };
}
