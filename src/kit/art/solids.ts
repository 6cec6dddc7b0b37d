/** The convex pieces that models are built from. Lengths are in tiles; a model faces +x and stands on z = 0. */
export type Vec3 = readonly [x: number, y: number, z: number];
export type Span = readonly [from: number, to: number];
/** A point on a plane across an axis, in the other two coordinates: (y, z), (x, z) or (x, y). */
export type Vec2 = readonly [number, number];
export type Axis = 'x' | 'y' | 'z';
export type Side = `${'+' | '-'}${Axis}`;

export interface Face {
  points: Vec3[];
  normal: Vec3;
  colour: string;
}

interface Bounded {
  min: Vec3;
  max: Vec3;
  colour: string;
}

export interface Prism extends Bounded {
  kind: 'prism';
  faces: Face[];
  /** Paintwork, drawn over the faces. */
  decals: Face[];
}

export interface Ball extends Bounded {
  kind: 'ball';
  centre: Vec3;
  radius: number;
  /** Only the upper half. */
  dome: boolean;
}

export interface Rod extends Bounded {
  kind: 'rod';
  from: Vec3;
  to: Vec3;
  radius: number;
}

export type Solid = Prism | Ball | Rod;

/** Paint on one side of a prism. */
export interface Decal {
  outline: Vec2[];
  colour: string;
}

const AXIS_INDEX = { x: 0, y: 1, z: 2 } as const;

function lift(axis: Axis, [a, b]: Vec2, along: number): Vec3 {
  if (axis === 'x') return [along, a, b];
  return axis === 'y' ? [a, along, b] : [a, b, along];
}

function extent(points: Vec3[], margin: number): Pick<Bounded, 'min' | 'max'> {
  const low = (axis: number): number => Math.min(...points.map((point) => point[axis])) - margin;
  const high = (axis: number): number => Math.max(...points.map((point) => point[axis])) + margin;
  return { min: [low(0), low(1), low(2)], max: [high(0), high(1), high(2)] };
}

/** From `-half` to `half`, about a centre. */
export function about(half: number, centre: number = 0): Span {
  return [centre - half, centre + half];
}

export function oblong([left, right]: Span, [bottom, top]: Span): Vec2[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export function circle([a, b]: Vec2, radius: number, corners: number = 14): Vec2[] {
  return Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    return [a + radius * Math.cos(angle), b + radius * Math.sin(angle)];
  });
}

/** An anticlockwise outline drawn out along an axis. */
export function prism(axis: Axis, outline: Vec2[], [from, to]: Span, colour: string): Prism {
  const near = outline.map((point) => lift(axis, point, from));
  const far = outline.map((point) => lift(axis, point, to));
  const faces = outline.map(([a, b], index): Face => {
    const next = (index + 1) % outline.length;
    const [da, db] = [outline[next][0] - a, outline[next][1] - b];
    const length = Math.hypot(da, db);
    const normal = lift(axis, [db / length, -da / length], 0);
    return { points: [near[index], near[next], far[next], far[index]], normal, colour };
  });
  faces.push({ points: near, normal: lift(axis, [0, 0], -1), colour });
  faces.push({ points: far, normal: lift(axis, [0, 0], 1), colour });
  return { kind: 'prism', faces, decals: [], colour, ...extent([...near, ...far], 0) };
}

export function box(x: Span, y: Span, z: Span, colour: string): Prism {
  return prism('z', oblong(x, y), z, colour);
}

export function cylinder(axis: Axis, centre: Vec2, radius: number, along: Span, colour: string): Prism {
  return prism(axis, circle(centre, radius), along, colour);
}

/** An upright solid that slopes from one outline to another with as many corners. */
export function loft(lower: Vec2[], upper: Vec2[], z: Span, colour: string): Prism {
  const [bottom, top] = [lower, upper].map((outline, end) => outline.map((point) => lift('z', point, z[end])));
  const upright = prism('z', lower, z, colour);
  const faces = upright.faces.map(({ normal: [x, y, up] }, index): Face => {
    if (up !== 0) return { points: up > 0 ? top : bottom, normal: [x, y, up], colour };
    const next = (index + 1) % top.length;
    const inset = x * (lower[index][0] - upper[index][0]) + y * (lower[index][1] - upper[index][1]);
    const slope = Math.atan2(inset, z[1] - z[0]);
    return {
      points: [bottom[index], bottom[next], top[next], top[index]],
      normal: [x * Math.cos(slope), y * Math.cos(slope), Math.sin(slope)],
      colour,
    };
  });
  return { ...upright, faces, ...extent([...bottom, ...top], 0) };
}

/** Upright, and cut off at both ends. */
export function cone(centre: Vec2, [bottom, top]: Span, z: Span, colour: string): Prism {
  return loft(circle(centre, bottom), circle(centre, top), z, colour);
}

export function ball(centre: Vec3, radius: number, colour: string): Ball {
  return { kind: 'ball', centre, radius, dome: false, colour, ...extent([centre], radius) };
}

export function dome(centre: Vec3, radius: number, colour: string): Ball {
  const whole = ball(centre, radius, colour);
  return { ...whole, dome: true, min: [whole.min[0], whole.min[1], centre[2]] };
}

/** A tube with round ends, at any angle. */
export function rod(from: Vec3, to: Vec3, radius: number, colour: string): Rod {
  return { kind: 'rod', from, to, radius, colour, ...extent([from, to], radius) };
}

export function patch(across: Span, up: Span, colour: string): Decal {
  return { outline: oblong(across, up), colour };
}

export function spot(centre: Vec2, radius: number, colour: string): Decal {
  return { outline: circle(centre, radius), colour };
}

/** The prism with paintwork on one side, or on both sides of an axis. */
export function painted(solid: Prism, where: Side | Axis, ...decals: Decal[]): Prism {
  const axis = where.at(-1) as Axis;
  const signs = where === axis ? [1, -1] : [where.startsWith('+') ? 1 : -1];
  const added = signs.flatMap((sign) => {
    const along = (sign > 0 ? solid.max : solid.min)[AXIS_INDEX[axis]];
    const normal = lift(axis, [0, 0], sign);
    return decals.map(({ outline, colour }) => ({
      points: outline.map((point) => lift(axis, point, along)),
      normal,
      colour,
    }));
  });
  return { ...solid, decals: [...solid.decals, ...added] };
}

/** A box with a stripe all the way round. */
export function banded(solid: Prism, z: Span, colour: string): Prism {
  const ends = painted(solid, 'x', patch([solid.min[1], solid.max[1]], z, colour));
  return painted(ends, 'y', patch([solid.min[0], solid.max[0]], z, colour));
}

/** A solid with x and y exchanged, so that it lies across a bench, then scaled and moved to stand at a point. */
export function laidAt(solid: Solid, [left, back, up]: Vec3, scale: number): Solid {
  const move = ([x, y, z]: Vec3): Vec3 => [left + y * scale, back + x * scale, up + z * scale];
  const moveFace = ({ points, normal: [x, y, z], colour }: Face): Face => ({
    points: points.map(move),
    normal: [y, x, z],
    colour,
  });
  const bounds = { min: move(solid.min), max: move(solid.max) };
  if (solid.kind === 'prism')
    return { ...solid, ...bounds, faces: solid.faces.map(moveFace), decals: solid.decals.map(moveFace) };
  const round = { ...bounds, radius: solid.radius * scale };
  if (solid.kind === 'ball') return { ...solid, ...round, centre: move(solid.centre) };
  return { ...solid, ...round, from: move(solid.from), to: move(solid.to) };
}

/** What `build` makes on the left (-1) and on the right (1). */
export function pair<T>(build: (side: number) => T): T[] {
  return [build(-1), build(1)];
}

export function times<T>(count: number, build: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => build(index));
}
