/** Descriptions of things to draw. They are plain data, known by identity: keep one and its sprites are reused. */
import type { Rect } from '../iso';
import type { Solid } from './solids';

export type Pen = OffscreenCanvasRenderingContext2D;

interface Sized {
  /** Tiles from its anchor to its furthest edge, and to its top: enough to cull it without baking it. */
  reach: number;
  height: number;
}

export interface ModelOptions {
  scale: number;
  shadow: boolean;
  /** Copies join edge to edge, so each is baked for the half pixel that it stands on. */
  seamless: boolean;
}

export interface Model extends Sized, ModelOptions {
  kind: 'model';
  solids: Solid[];
}

export interface Member {
  art: Art;
  x: number;
  y: number;
  z: number;
}

/** Other art stamped into one sprite, from the bottom up and then from the back. */
export interface Group extends Sized {
  kind: 'group';
  members: Member[];
}

/** A flat drawing that always faces the viewer. It is measured and painted in screen units. */
export interface Glyph extends Sized {
  kind: 'glyph';
  bounds: Rect;
  paint: (pen: Pen) => void;
}

export type Art = Model | Group | Glyph;

export function model(solids: Solid[], options: Partial<ModelOptions> = {}): Model {
  const { scale = 1, shadow = true, seamless = false } = options;
  let [reach, height] = [0, 0];
  for (const { min, max } of solids) {
    reach = Math.max(reach, Math.hypot(Math.max(-min[0], max[0]), Math.max(-min[1], max[1])));
    height = Math.max(height, max[2]);
  }
  return { kind: 'model', solids, scale, shadow, seamless, reach: reach * scale, height: height * scale };
}

export function group(members: Member[]): Group {
  let [reach, height] = [0, 0];
  for (const { art, x, y, z } of members) {
    reach = Math.max(reach, Math.hypot(x, y) + art.reach);
    height = Math.max(height, z + art.height);
  }
  return { kind: 'group', members, reach, height };
}

export function glyph(bounds: Rect, paint: (pen: Pen) => void): Glyph {
  return { kind: 'glyph', bounds, paint, reach: Math.max(bounds.width, bounds.height), height: 0 };
}

/** Builds each value once, so that the same key gives the same art. */
export function memo<Key, Value>(build: (key: Key) => Value): (key: Key) => Value {
  const built = new Map<Key, Value>();
  return (key: Key): Value => {
    let value = built.get(key);
    if (value === undefined) {
      value = build(key);
      built.set(key, value);
    }
    return value;
  };
}
