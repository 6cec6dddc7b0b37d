/** The paint on the factory's floor, in tiles. */
import type { Pen } from '../../../../kit/art/art';
import { fillOutline } from '../../../../kit/art/paint-solids';
import { FACING_ANGLE, boundsOf, cornersOf, grown, overlaps, type Point, type Rect } from '../../../../kit/iso';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import type { Plant, Station } from '../../model/plant';
import { MACHINE_BODIES } from '../art/machines/machines';
import { stripOf, type Dock } from '../layout/docks';
import { areaOf, middleOf } from '../layout/frame';
import type { Site } from '../layout/site';
import type { MachineSpot, PileSpot } from '../layout/work-area';

/** Each lane costs a path search, and more than this would only be a tangle. */
const MOST_LANES = 24;

const { blue, concrete, ink, orange, slate, success, teal, white, yellow } = PALETTE;
const ZONES = { receiving: yellow, storage: blue, dispatch: orange, process: teal };

export function fillRect(pen: Pen, { x, y, width, height }: Rect, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

export function strokeLine(pen: Pen, line: Point[], width: number, colour: string, dashes: number[] = []): void {
  pen.beginPath();
  for (const { x, y } of line) pen.lineTo(x, y);
  pen.setLineDash(dashes);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

function strokeRect(pen: Pen, rect: Rect, width: number, colour: string, dashes: number[] = []): void {
  const corners = cornersOf(rect);
  strokeLine(pen, [...corners, corners[0], ...(dashes.length > 0 ? [] : [corners[1]])], width, colour, dashes);
}

/** The ways that loads are hauled, with their corners eased as a trolley takes them. */
export function haulageLanes({ activities, routes }: Plant): Point[][] {
  const ends = new Map<string, [number, number]>();
  for (const activity of activities) {
    if (activity.kind !== 'transport') continue;
    const [from, to] = [activity.source.station.door, activity.destination.station.door];
    ends.set(`${Math.min(from, to)} ${Math.max(from, to)}`, [from, to]);
  }
  return [...ends.values()].slice(0, MOST_LANES).map(([from, to]) => {
    const path = routes.path(from, to).map(middleOf);
    const halfways = path
      .slice(1)
      .map(({ x, y }, index) => ({ x: (x + path[index].x) / 2, y: (y + path[index].y) / 2 }));
    return [path[0], ...halfways, path[path.length - 1]];
  });
}

function paintLanes(pen: Pen, lanes: Point[][]): void {
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  for (const lane of lanes) strokeLine(pen, lane, 1.1, shade(concrete, -0.065));
  // One dash to a tile, and not a dashed line: lanes that share a stretch would fill in each other's gaps.
  const dashed = new Set<string>();
  for (const lane of lanes) {
    for (let index = 1; index < lane.length - 2; index++) {
      const [from, to] = [lane[index], lane[index + 1]];
      const partWay = (share: number): Point => ({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
      const tile = `${Math.floor(partWay(0.5).x)} ${Math.floor(partWay(0.5).y)}`;
      if (!dashed.has(tile)) strokeLine(pen, [partWay(0.3), partWay(0.7)], 0.09, white);
      dashed.add(tile);
    }
  }
  pen.lineJoin = 'miter';
  pen.lineCap = 'butt';
}

function zoneColour({ machineSpots }: Site, station: Station): string {
  const machine = machineSpots.find(({ type }) => type.station === station);
  return machine ? MACHINE_BODIES[machine.type.look].zone : ZONES[station.spec.kind];
}

function paintZone(pen: Pen, station: Station, colour: string): void {
  const area = grown(areaOf(station.spec), -0.05);
  fillRect(pen, area, mix(shade(concrete, 0.4), colour, 0.2));
  strokeRect(pen, area, 0.08, station.spec.kind === 'process' ? shade(colour, 0.1) : yellow);
}

function paintMachineSpot(pen: Pen, { x, y, facing, scale }: MachineSpot): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(facing * FACING_ANGLE);
  pen.scale(scale, scale);
  strokeRect(pen, { x: -0.5, y: -0.7, width: 1, height: 1.4 }, 0.05, faded(slate, 0.5), [0.16, 0.12]);
  strokeLine(
    pen,
    [
      { x: -0.16, y: 0 },
      { x: 0.16, y: 0 },
    ],
    0.05,
    faded(slate, 0.4),
  );
  strokeLine(
    pen,
    [
      { x: 0, y: -0.16 },
      { x: 0, y: 0.16 },
    ],
    0.05,
    faded(slate, 0.4),
  );
  pen.restore();
}

function paintPalletSpots(pen: Pen, { pallets, scale }: PileSpot): void {
  for (const at of pallets) fillRect(pen, grown({ ...at, width: 0, height: 0 }, 0.5 * scale), faded(white, 0.4));
}

function paintApron(pen: Pen, dock: Dock): void {
  const gap = dock.edge.gapTo(areaOf(dock.station.spec));
  if (gap > 0) fillRect(pen, stripOf(dock, 0, -gap), faded(yellow, 0.14));
}

function paintDockEdge(pen: Pen, dock: Dock): void {
  const { edge, from, to } = dock;
  fillRect(pen, stripOf(dock, 0.2, -0.08), yellow);
  for (let along = from; along < to; along += 0.5) {
    fillOutline(
      pen,
      [
        edge.point(along, 0.2),
        edge.point(along + 0.22, 0.2),
        edge.point(along + 0.44, -0.08),
        edge.point(along + 0.22, -0.08),
      ],
      faded(ink, 0.8),
    );
  }
}

export function paintMarkings(pen: Pen, site: Site, lanes: Point[][], view: Rect): void {
  const { plant, docks, machineSpots } = site;
  for (const dock of docks) paintApron(pen, dock);
  paintLanes(
    pen,
    lanes.filter((lane) => overlaps(grown(boundsOf(lane), 1), view)),
  );
  fillRect(pen, grown(areaOf({ at: plant.level.floor.entrance, size: [1, 1] }), -0.08), mix(concrete, success, 0.45));
  for (const station of plant.stations) {
    if (overlaps(areaOf(station.spec), view)) paintZone(pen, station, zoneColour(site, station));
  }
  for (const spot of machineSpots) {
    if (overlaps(areaOf(spot.type.station.spec), view)) paintMachineSpot(pen, spot);
  }
  for (const pile of site.piles) {
    if (overlaps(areaOf(pile.bin.station.spec), view)) paintPalletSpots(pen, pile);
  }
  for (const dock of docks) paintDockEdge(pen, dock);
}
