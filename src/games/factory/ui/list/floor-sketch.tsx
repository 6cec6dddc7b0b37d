import type { JSX } from 'preact';
import { shade } from '../../../../kit/palette';
import type { Level, StationSpec, Tile } from '../../model/format/level-schema';

/** A colour, and a height in tiles. */
const BLOCKS: Record<StationSpec['kind'], [string, number]> = {
  receiving: ['#5b9bd8', 0.7],
  process: ['#3aa394', 1.2],
  storage: ['#f0a35a', 1.9],
  dispatch: ['#e5604c', 0.7],
};
const WALL = 2.6;

function face(colour: string, ...corners: [x: number, y: number, z: number][]): JSX.Element {
  return <polygon fill={colour} points={corners.map(([x, y, z]) => `${x - y},${(x + y) / 2 - z}`).join(' ')} />;
}

function Block({ at, size, colour, height }: { at: Tile; size: Tile; colour: string; height: number }): JSX.Element {
  const [[x, y], [right, front]] = [at, [at[0] + size[0], at[1] + size[1]]];
  return (
    <>
      {face(shade(colour, 0.2), [x, y, height], [right, y, height], [right, front, height], [x, front, height])}
      {face(colour, [x, front, 0], [right, front, 0], [right, front, height], [x, front, height])}
      {face(shade(colour, -0.22), [right, y, 0], [right, front, 0], [right, front, height], [right, y, height])}
    </>
  );
}

/** A level's layout in miniature, for its card. */
export function FloorSketch({ level }: { level: Level }): JSX.Element {
  const { width, height } = level.floor;
  const farFirst = [...level.stations].sort((a, b) => a.at[0] + a.at[1] - b.at[0] - b.at[1]);
  return (
    <svg
      class="floor-sketch"
      viewBox={`${-height - 1} ${-WALL - 1} ${width + height + 2} ${(width + height) / 2 + WALL + 2}`}
      aria-hidden="true"
    >
      <Block at={[-0.3, -0.3]} size={[0.3, height + 0.3]} colour="#e6dcc8" height={WALL} />
      <Block at={[0, -0.3]} size={[width, 0.3]} colour="#f1e7d3" height={WALL} />
      <Block at={[0, 0]} size={[width, height]} colour="#e2ded6" height={0.25} />
      {farFirst.map(({ id, at, size, kind }) => (
        <Block key={id} at={at} size={size} colour={BLOCKS[kind][0]} height={BLOCKS[kind][1]} />
      ))}
    </svg>
  );
}
