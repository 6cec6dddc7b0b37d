/** The editor's paint on the floor: ways, doors, the selection and a drag's ghost. */
import { centreOf, clamp, cornersOf, grown, type Point } from '../../../../kit/iso';
import { PALETTE, faded } from '../../../../kit/palette';
import type { Tile } from '../../model/format/level-schema';
import type { Camera } from '../../scene/camera';
import { areaOf, middleOf } from '../../scene/layout/frame';
import { sameThing } from '../draft/draft';
import { asPiece, blockOf, type Block } from './layout';
import type { Proposal } from './proposal';
import { onLink, type Showing } from './showing';
import type { Ink, Strokes } from './strokes';
import type { Way } from './ways';

const { alarm, highlight, navy, slate, success, white, yellow, ink } = PALETTE;
/** Tiles to the right of the walk, so that a way there and a way back can both be seen. */
const KEEP_RIGHT = 0.13;

export function pixelOf(camera: Camera, { x, y }: Point, z: number = 0): Point {
  return { x: camera.canvasX(x, y), y: camera.canvasY(x, y, z) };
}

function heading(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** A path's start and turns, and its end, which stops at the edge of the door. */
function bendsOf(path: Tile[]): Point[] {
  const turns = (index: number): boolean => [0, 1].every((axis) => path[index - 1][axis] !== path[index + 1][axis]);
  const bends = path.filter((_, index) => index === 0 || index === path.length - 1 || turns(index)).map(middleOf);
  const end = bends[bends.length - 1];
  const last = heading(bends.at(-2) ?? end, end);
  bends[bends.length - 1] = { x: end.x - 0.35 * last.x, y: end.y - 0.35 * last.y };
  return bends.map((bend, index) => {
    const [before, after] = [heading(bends[index - 1] ?? bend, bend), heading(bend, bends[index + 1] ?? bend)];
    return { x: bend.x - (before.y + after.y) * KEEP_RIGHT, y: bend.y + (before.x + after.x) * KEEP_RIGHT };
  });
}

/** One frame's marks. Those `under` lie on the floor, and those `over` show through machines and walls. */
export class Marks {
  constructor(
    private readonly camera: Camera,
    private readonly under: Strokes,
    private readonly over: Strokes,
  ) {}

  draw({ layout, ways, selected, badges, drag }: Showing): void {
    const ghost = drag?.proposal.kind === 'place' ? drag.proposal : undefined;
    for (const [index, { door }] of layout.stations.entries()) {
      const piece = { list: 'stations', index } as const;
      const faulty = badges.some(({ spot, atDoor }) => atDoor && sameThing(spot, piece));
      if (!sameThing(piece, ghost?.piece)) this.door(door, faulty, faulty || sameThing(piece, selected));
    }
    for (const chosen of [false, true]) {
      for (const way of drag?.ways ?? ways) if (onLink(way.link, selected) === chosen) this.way(way, chosen);
    }
    const piece = asPiece(selected);
    const block = piece && blockOf(layout, piece);
    if (drag) this.proposal(drag.proposal, layout.stations);
    else if (block) this.selection(block, piece.list !== 'entrance');
  }

  private shape(strokes: Strokes, points: Point[], look: Ink): void {
    strokes.add(
      points.map((point) => pixelOf(this.camera, point)),
      look,
    );
  }

  private door(tile: Tile, faulty: boolean, raised: boolean): void {
    const corners = cornersOf(grown(areaOf({ at: tile, size: [1, 1] }), -0.12));
    const look = faulty ? { colour: white, fill: alarm } : { colour: raised ? ink : slate, fill: yellow };
    this.shape(raised ? this.over : this.under, corners, { ...look, width: raised ? 1.5 : 1 });
    if (faulty) this.cross(this.over, cornersOf(grown(areaOf({ at: tile, size: [1, 1] }), -0.32)), white);
  }

  private cross(strokes: Strokes, [a, b, c, d]: Point[], colour: string): void {
    this.shape(strokes, [a, c], { colour, width: 2 });
    this.shape(strokes, [b, d], { colour, width: 2 });
  }

  private arrow(strokes: Strokes, line: Point[], look: Ink): void {
    const tip = line[line.length - 1];
    const { x, y } = heading(line.at(-2) ?? tip, tip);
    const size = clamp((3.6 * look.width * this.camera.density) / this.camera.unit, 0.3, 0.65);
    const back = (across: number): Point => ({
      x: tip.x - size * (x + y * across),
      y: tip.y - size * (y - x * across),
    });
    this.shape(strokes, [...line.slice(0, -1), back(0)], look);
    this.shape(strokes, [tip, back(0.62), back(-0.62)], { colour: look.colour, fill: look.colour, width: 1.5 });
  }

  private way({ ends, path }: Way, chosen: boolean): void {
    const width = clamp(this.camera.unit / this.camera.density / 8, 1.5, 3.5) + Number(chosen);
    if (!path) this.arrow(this.over, ends.map(middleOf), { colour: alarm, width, dashed: true });
    else this.arrow(this.under, bendsOf(path), { colour: chosen ? highlight : navy, width, cased: chosen });
  }

  private selection(block: Block, sizable: boolean): void {
    const corners = cornersOf(areaOf(block));
    this.shape(this.under, corners, { colour: highlight, width: 3, fill: faded(highlight, 0.1), cased: true });
    if (!sizable) return;
    const half = clamp(this.camera.unit / 5, 2.5 * this.camera.density, 5 * this.camera.density);
    for (const corner of corners) {
      const knob = cornersOf(grown({ ...pixelOf(this.camera, corner), width: 0, height: 0 }, half));
      this.over.add(knob, { colour: highlight, width: 2, fill: white });
    }
  }

  private proposal(proposal: Proposal, stations: Block[]): void {
    const outline = (block: Block, colour: string, taken: boolean): void => {
      const look = { colour, width: 3, fill: faded(colour, 0.22), dashed: taken };
      this.shape(taken ? this.over : this.under, cornersOf(areaOf(block)), look);
    };
    if (proposal.kind === 'connect') {
      const ends = [stations[proposal.from], stations[proposal.to]];
      outline(ends[1], highlight, false);
      const line = ends.map((block) => centreOf(areaOf(block)));
      return this.arrow(this.over, line, { colour: highlight, width: 5, cased: true });
    }
    const { block, obstacle } = proposal;
    outline(block, obstacle === undefined ? success : alarm, obstacle !== undefined);
    if (obstacle !== undefined) this.cross(this.over, cornersOf(areaOf(block)), alarm);
    else if (block.door) this.door(block.door, false, true);
  }
}
