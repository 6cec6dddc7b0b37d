import type { JSX } from 'preact';
import { shade } from '../../kit/palette';

/** In tiles: x runs down to the right, y down to the left, and z up. */
export type Point = readonly [x: number, y: number, z: number];

export function project([x, y, z]: Point): [number, number] {
  return [(x - y) * 32, (x + y) * 16 - z * 36];
}

export function face(fill: string, ...corners: Point[]): JSX.Element {
  return <polygon points={corners.map(project).join(' ')} fill={fill} />;
}

export function flat([x, y, z]: Point, length: number, width: number, fill: string): JSX.Element {
  return face(fill, [x, y, z], [x + length, y, z], [x + length, y + width, z], [x, y + width, z]);
}

/** An upright rectangle that faces the lower left. */
export function front([x, y, z]: Point, length: number, height: number, fill: string): JSX.Element {
  return face(fill, [x, y, z], [x + length, y, z], [x + length, y, z + height], [x, y, z + height]);
}

/** An upright rectangle that faces the lower right. */
export function side([x, y, z]: Point, width: number, height: number, fill: string): JSX.Element {
  return face(fill, [x, y, z], [x, y + width, z], [x, y + width, z + height], [x, y, z + height]);
}

export function box([x, y, z]: Point, [length, width, height]: Point, colour: string): JSX.Element {
  return (
    <>
      {front([x, y + width, z], length, height, colour)}
      {side([x + length, y, z], width, height, shade(colour, -0.26))}
      {flat([x, y, z + height], length, width, shade(colour, 0.24))}
    </>
  );
}

export const SHADOW = 'rgb(31 42 55 / 14%)';

export function shadow(length: number, width: number): JSX.Element {
  return flat([0, -0.05, 0], length + 0.4, width + 0.15, SHADOW);
}

/** Puts a drawing's origin on a point. */
export function at(point: Point, drawing: JSX.Element): JSX.Element {
  return <g transform={`translate(${project(point).join(' ')})`}>{drawing}</g>;
}

export function times(count: number, draw: (index: number) => JSX.Element | false): JSX.Element {
  return <>{Array.from({ length: count }, (_, index) => draw(index))}</>;
}
