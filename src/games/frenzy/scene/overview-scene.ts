/** Every room at once, joined in their chain, with shipping at its end. */
import type { Pen } from '../../../kit/art/art';
import type { Point } from '../../../kit/iso';
import type { Segment } from '../model/geometry';
import { HEXAGON } from '../model/lay-room';
import { CRATE, LORRY, WAREHOUSE } from './art/shipping';
import { QUEUE_END, overviewLayout, type Cell } from './layout';
import { paintDeck, paintWalls } from './paint/deck';
import { within } from './paint/pen';
import { paintOneWay, paintTracks, paintVertices } from './paint/rails';
import type { Sight } from './sight';
import type { Scene, Stage } from './stage';
import { putTraffic } from './traffic';

/** Where the line ends in shipping. */
const WAREHOUSE_DOOR: Point = { x: -40, y: 0 };
const CRATES = { along: 6, rows: 3, layers: 4, corner: { x: -52, y: 32 } };

export class OverviewScene implements Scene {
  readonly scale: number;
  private readonly cells: Cell[];

  constructor(
    private readonly sight: Sight,
    width: number,
    height: number,
    density: number,
  ) {
    this.cells = overviewLayout(sight.shift.rooms, width, height, density);
    this.scale = this.cells[0].scale;
  }

  /** The line into a cell, in that cell's room units. From the row above, it comes round between the rows. */
  private lineInto(index: number): Segment[] {
    const [cell, last] = [this.cells[index], this.cells[index - 1] as Cell | undefined];
    const end = index === this.sight.shift.rooms ? WAREHOUSE_DOOR : { x: -HEXAGON.across, y: 0 };
    if (!last) return [[{ x: -cell.x / cell.scale, y: 0 }, end]];
    const [x, y, between] = [last.x - cell.x, last.y - cell.y, last.bottom - cell.y].map(
      (pixels) => pixels / cell.scale,
    );
    const round = [
      { x: x + QUEUE_END, y },
      { x: x + QUEUE_END, y: between },
      { x: -QUEUE_END, y: between },
      { x: -QUEUE_END, y: 0 },
    ];
    const stops = [{ x: x + HEXAGON.across, y }, ...(y === 0 ? [] : round), end];
    return stops.slice(1).map((to, leg) => [stops[leg], to]);
  }

  paintSetting(pen: Pen): void {
    const { rooms } = this.sight.shift;
    for (const [index, cell] of this.cells.entries()) {
      within(pen, cell, () => {
        paintDeck(pen);
        paintWalls(pen, index < rooms ? `Room ${index + 1}` : 'Shipping');
      });
    }
    for (const [index, cell] of this.cells.entries()) within(pen, cell, () => paintOneWay(pen, this.lineInto(index)));
  }

  paintState(pen: Pen): void {
    for (const [index, room] of this.sight.shift.railway.rooms.entries()) {
      within(pen, this.cells[index], () => {
        paintTracks(pen, room, room.tracks);
        paintVertices(pen, room);
      });
    }
  }

  compose(stage: Stage): void {
    const { railway, rooms, shipped } = this.sight.shift;
    for (let room = 0; room < rooms; room++)
      putTraffic(stage, this.cells[room], railway, room, { queueEnd: QUEUE_END - 6, opacity: 1 });
    const yard = this.cells[rooms];
    stage.put(WAREHOUSE, yard, { x: -10, y: -18 });
    stage.put(LORRY, yard, { x: 66, y: 10 });
    const { along, rows, layers, corner } = CRATES;
    for (let crate = 0; crate < Math.min(shipped.length, along * rows * layers); crate++) {
      const [x, y, layer] = [crate % along, Math.floor(crate / along) % rows, Math.floor(crate / along / rows)];
      const at = { x: corner.x + 10 * (x - y), y: corner.y + 5 * (x + y) };
      stage.put(CRATE, { ...yard, y: yard.y - 8.6 * layer * yard.scale }, at);
    }
  }
}
