/** Everything flat: grass, roads, the slab and its paint. It is drawn in tiles, under a transform. */
import type { Pen } from '../../../../kit/art/art';
import { fillDisc, fillOutline } from '../../../../kit/art/paint-solids';
import { convexHull } from '../../../../kit/art/shadow';
import {
  RISE,
  boundsOf,
  cornersOf,
  groundAt,
  grown,
  overlaps,
  screenX,
  screenY,
  turned,
  type Point,
  type Rect,
} from '../../../../kit/iso';
import { PALETTE, faded, shade } from '../../../../kit/palette';
import { PLINTH, WALL_THICKNESS } from '../art/building';
import { TRUCK_LENGTH } from '../art/trucks';
import type { Camera } from '../camera';
import { LANE_WIDTH, stripOf, type Dock } from '../layout/docks';
import { scatter } from '../layout/planting';
import type { Site } from '../layout/site';
import { fillRect, paintMarkings, strokeLine } from './markings';

/** Tiles: beyond any view. */
const ROAD_LENGTH = 900;
/** Pixels in half a tile below which fine detail would only be noise. */
const DETAIL_UNIT = 8;

const { asphalt, concrete, grass, ink, kerb, white, yellow } = PALETTE;

function eachTile({ x, y, width, height }: Rect, visit: (x: number, y: number) => void): void {
  for (let row = Math.floor(y); row < y + height; row++) {
    for (let column = Math.floor(x); column < x + width; column++) visit(column, row);
  }
}

function paintMeadow(pen: Pen, view: Rect): void {
  const [clump, flowers] = [shade(grass, -0.07), [white, shade(yellow, 0.3)]];
  eachTile(grown(view, 1), (x, y) => {
    const luck = scatter(x, y, 7);
    if (luck > 0.14) return;
    for (let dot = 0; dot < 3; dot++) {
      const [dx, dy] = [0.7 * scatter(x, y, 10 + dot), 0.7 * scatter(x, y, 20 + dot)];
      if (luck < 0.035) fillDisc(pen, x + dx, y + dy, 0.055, flowers[dot % 2]);
      else fillDisc(pen, x + dx, y + dy, 0.07 + 0.03 * dot, clump);
    }
  });
}

function paintLawn(pen: Pen, view: Rect): void {
  for (let x = 6 * Math.floor(view.x / 6); x < view.x + view.width; x += 6) {
    fillRect(pen, { ...view, x, width: 3 }, shade(grass, 0.1));
  }
}

function paintRoadLines(pen: Pen, { edge, from, to, lanes }: Dock): void {
  const bay = TRUCK_LENGTH + 0.8;
  for (let along = from; along <= to; along += LANE_WIDTH) {
    const inset = Math.min(Math.max(along, from + 0.12), to - 0.12);
    strokeLine(pen, [edge.point(inset, 0), edge.point(inset, bay)], 0.08, shade(yellow, 0.2));
  }
  for (const lane of lanes.slice(1)) {
    const along = lane - LANE_WIDTH / 2;
    strokeLine(pen, [edge.point(along, bay + 1), edge.point(along, 120)], 0.09, white, [0.9, 0.9]);
  }
}

function paintYard(pen: Pen, { floor, docks, staffDoor }: Site, view: Rect): void {
  const paving = shade(concrete, -0.03);
  const roads = docks.filter((dock) => overlaps(grown(stripOf(dock, 0, ROAD_LENGTH), 1), view));
  fillRect(pen, grown(floor, 0.75), paving);
  if (staffDoor) {
    for (let out = 1; out < 3.5; out += 0.7) {
      fillRect(
        pen,
        boundsOf([
          staffDoor.edge.point(staffDoor.along - 0.5, out),
          staffDoor.edge.point(staffDoor.along + 0.5, out + 0.5),
        ]),
        paving,
      );
    }
  }
  for (const dock of roads) fillRect(pen, grown(stripOf(dock, 0, ROAD_LENGTH), 0.22), paving);
  for (const dock of roads) fillRect(pen, stripOf(dock, 0, ROAD_LENGTH), asphalt);
  for (const dock of roads) paintRoadLines(pen, dock);
}

/** The slab's side and the building's shadow, which both depend on the way that it is turned. */
function paintPlinth(pen: Pen, floor: Rect, turns: number): void {
  const corners = cornersOf(grown(floor, WALL_THICKNESS));
  const swept = (by: Point): Point[] => {
    const { x, y } = turned(by, -turns);
    return convexHull([...corners, ...corners.map((corner) => ({ x: corner.x + x, y: corner.y + y }))]);
  };
  for (const reach of [0.25, 0.45]) fillOutline(pen, swept({ x: reach, y: 0.05 }), faded(ink, 0.08));
  fillOutline(pen, swept({ x: -PLINTH * RISE, y: -PLINTH * RISE }), shade(kerb, -0.3));
}

function paintSlab(pen: Pen, floor: Rect, view: Rect, detailed: boolean): void {
  fillRect(pen, grown(floor, WALL_THICKNESS), concrete);
  if (!detailed) return;
  pen.fillStyle = shade(concrete, -0.028);
  eachTile(view, (x, y) => {
    if (x >= 0 && y >= 0 && x < floor.width && y < floor.height && (x + y) % 2 === 0) pen.fillRect(x, y, 1, 1);
  });
}

/** The soft shade at the foot of the two back walls. */
function paintWallShade(pen: Pen, { edges }: Site, turns: number): void {
  for (const edge of edges) {
    const shown = (edge.facing + 2 * turns) % 8;
    if (shown < 4) continue;
    for (const depth of shown === 4 ? [0.3, 0.6, 0.75] : [0.12, 0.25]) {
      fillRect(pen, boundsOf([edge.point(0, 0), edge.point(edge.length, -depth)]), faded(ink, 0.04));
    }
  }
}

/** `area` is in pixels from the floor's corner (0, 0). */
export function paintGround(pen: Pen, area: Rect, site: Site, lanes: Point[][], { unit, turns }: Camera): void {
  const [alongX, alongY] = [turned({ x: 1, y: 0 }, turns), turned({ x: 0, y: 1 }, turns)];
  const view = grown(boundsOf(cornersOf(area).map(({ x, y }) => turned(groundAt(x / unit, y / unit), -turns))), 1);
  const atHeight = (z: number, paint: () => void): void => {
    pen.save();
    pen.scale(unit, unit);
    pen.transform(
      screenX(alongX.x, alongX.y),
      screenY(alongX.x, alongX.y, 0),
      screenX(alongY.x, alongY.y),
      screenY(alongY.x, alongY.y, 0),
      0,
      screenY(0, 0, z),
    );
    paint();
    pen.restore();
  };

  fillRect(pen, area, grass);
  atHeight(-PLINTH, () => {
    paintLawn(pen, view);
    if (unit >= DETAIL_UNIT) paintMeadow(pen, view);
    paintYard(pen, site, view);
    paintPlinth(pen, site.floor, turns);
  });
  if (!overlaps(view, site.floor)) return;
  atHeight(0, () => {
    paintSlab(pen, site.floor, view, unit >= DETAIL_UNIT);
    paintMarkings(pen, site, lanes, view);
    paintWallShade(pen, site, turns);
  });
}
