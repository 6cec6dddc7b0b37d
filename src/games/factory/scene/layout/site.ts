import type { Point, Rect } from '../../../../kit/iso';
import type { MachineType, Plant } from '../../model/plant';
import { edgesOf, layOutDocks, type Dock, type Edge } from './docks';
import { middleOf } from './frame';
import { layOutRacks, type Racking } from './racking';
import { layOutWorkArea, type MachineSpot, type PileSpot } from './work-area';

/** Where everything that never moves stands, in tiles. It depends on the plant alone. */
export interface Site {
  plant: Plant;
  floor: Rect;
  edges: Edge[];
  docks: Dock[];
  /** Set when the entrance is against an outer wall. */
  staffDoor: { edge: Edge; along: number } | undefined;
  machineSpots: MachineSpot[];
  piles: PileSpot[];
  racks: Racking[];
}

function staffDoorOf(entrance: Point, edges: Edge[], docks: Dock[]): Site['staffDoor'] {
  const edge = edges.find((side) => side.gapTo({ ...entrance, width: 0, height: 0 }) < 1);
  if (!edge) return undefined;
  const along = edge.along(entrance);
  return docks.some((dock) => dock.edge === edge && along > dock.from && along < dock.to) ? undefined : { edge, along };
}

export function layOutSite(plant: Plant): Site {
  const { width, height, entrance } = plant.level.floor;
  const floor = { x: 0, y: 0, width, height };
  const edges = edgesOf(floor);
  const docks = layOutDocks(plant, edges);
  const staffDoor = staffDoorOf(middleOf(entrance), edges, docks);
  const site: Site = { plant, floor, edges, docks, staffDoor, machineSpots: [], piles: [], racks: [] };

  for (const station of plant.stations) {
    const types = plant.assetTypes.filter(
      (type): type is MachineType => type.kind === 'machine' && type.station === station,
    );
    const { machines, piles } = layOutWorkArea(station, types);
    site.machineSpots.push(...machines);
    if (station.spec.kind !== 'storage' || machines.length > 0) site.piles.push(...piles);
    else site.racks.push(layOutRacks(station, station.spec.slots));
  }
  return site;
}
