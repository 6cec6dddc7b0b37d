/** What is under the pointer. Points are canvas pixels. */
import { RISE, clamp, type Point } from '../../../../kit/iso';
import { middleOf } from '../../scene/layout/frame';
import { asPiece, blockOf, sameTile, type Piece } from './layout';
import { pixelOf } from './marks';
import { covers, least, type Corner } from './placing';
import { tileAt, type Handle } from './proposal';
import type { Showing, Spot } from './showing';
import type { Sketch } from './sketch';

const CORNERS: Corner[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** Tiles up a wall, from its top down. */
const WALL_HEIGHTS = [0.9, 0.45, 0];
/** CSS pixels from a knob. */
const KNOB_REACH = { least: 5, most: 16 };

/** The selected piece's corners and door, which are small and so reach a little beyond themselves. */
function knobAt({ camera }: Sketch, { layout, selected }: Showing, at: Point): Handle | undefined {
  const piece = asPiece(selected);
  const block = piece && piece.list !== 'entrance' ? blockOf(layout, piece) : undefined;
  if (!piece || !block) return undefined;
  const knobs = CORNERS.map((corner): [Handle, Point] => [
    { kind: 'size', piece, corner },
    { x: block.at[0] + corner[0] * block.size[0], y: block.at[1] + corner[1] * block.size[1] },
  ]);
  if (block.door) knobs.push([{ kind: 'door', piece }, middleOf(block.door)]);
  const away = ([, point]: [Handle, Point]): number => {
    const { x, y } = pixelOf(camera, point);
    return Math.hypot(x - at.x, y - at.y) / camera.density;
  };
  const reach = clamp(
    (0.3 * Math.min(...block.size) * camera.unit) / camera.density,
    KNOB_REACH.least,
    KNOB_REACH.most,
  );
  const nearest = least(knobs, away)!;
  return away(nearest) <= reach ? nearest[0] : undefined;
}

export function handleAt(sketch: Sketch, showing: Showing, at: Point): Handle | undefined {
  const { camera, captions, stage } = sketch;
  const { stations, walls, entrance } = showing.layout;
  const tileUnder = (z: number): ReturnType<typeof tileAt> =>
    tileAt(camera.groundUnder(at.x, at.y + z * RISE * camera.unit));
  const tile = tileUnder(0);
  const whole = (piece: Piece | undefined): Handle | undefined => piece && { kind: 'move', piece };
  const of = (list: 'stations' | 'walls', index: number = -1): Piece | undefined =>
    index < 0 ? undefined : { list, index };
  const doorOwner = of(
    'stations',
    stations.findIndex(({ door }) => sameTile(door, tile)),
  );
  return (
    knobAt(sketch, showing, at) ??
    (sameTile(entrance, tile) ? whole({ list: 'entrance' }) : undefined) ??
    (doorOwner && { kind: 'door', piece: doorOwner }) ??
    whole(asPiece(captions.list.tagAt(at.x, at.y, stage.oven.easel))) ??
    whole(of('stations', sketch.stationAt(at))) ??
    whole(
      of(
        'walls',
        walls.findIndex((wall) => WALL_HEIGHTS.some((z) => covers(wall, tileUnder(z)))),
      ),
    ) ??
    whole(
      of(
        'stations',
        stations.findIndex((station) => covers(station, tile)),
      ),
    )
  );
}

/** As `handleAt`, and a way too, which can be selected but not dragged. */
export function spotAt(sketch: Sketch, showing: Showing, at: Point): Spot | undefined {
  const tile = tileAt(sketch.camera.groundUnder(at.x, at.y));
  const link = showing.ways.find(({ path }) => path?.some((step) => sameTile(step, tile)))?.link;
  return (
    sketch.captions.list.tagAt(at.x, at.y, sketch.stage.oven.easel) ??
    handleAt(sketch, showing, at)?.piece ??
    (link && { list: 'activities', index: link.transports[0] })
  );
}
