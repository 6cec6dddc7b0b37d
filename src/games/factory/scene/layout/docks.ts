/** Where roads meet the building. */
import { times } from '../../../../kit/art/solids';
import { boundsOf, centreOf, clamp, type Point, type Rect } from '../../../../kit/iso';
import type { Plant, Station } from '../../model/plant';
import { areaOf } from './frame';

/** Tiles. */
export const LANE_WIDTH = 2;
const MOST_LANES = 4;

/** One of the floor's four sides. */
export interface Edge {
  /** Away from the building. */
  facing: number;
  length: number;
  /** The point that is `along` the side and `out` from it; `out` is negative indoors. */
  point(along: number, out: number): Point;
  along(point: Point): number;
  /** Tiles from the side to an area indoors. */
  gapTo(area: Rect): number;
}

export interface Dock {
  station: Station;
  edge: Edge;
  /** Tiles along the edge to each side of the road. */
  from: number;
  to: number;
  /** The middle of each lane, along the edge. */
  lanes: number[];
}

export function edgesOf({ width, height }: Pick<Rect, 'width' | 'height'>): Edge[] {
  const alongY = { length: height, along: ({ y }: Point): number => y };
  const alongX = { length: width, along: ({ x }: Point): number => x };
  return [
    { ...alongY, facing: 0, point: (y, out) => ({ x: width + out, y }), gapTo: (area) => width - area.x - area.width },
    {
      ...alongX,
      facing: 2,
      point: (x, out) => ({ x, y: height + out }),
      gapTo: (area) => height - area.y - area.height,
    },
    { ...alongY, facing: 4, point: (y, out) => ({ x: -out, y }), gapTo: (area) => area.x },
    { ...alongX, facing: 6, point: (x, out) => ({ x, y: -out }), gapTo: (area) => area.y },
  ];
}

/** Of two sides equally near, the one that the area is longer against. */
export function nearestEdge(edges: Edge[], area: Rect): Edge {
  const frontage = (edge: Edge): number => edge.along({ x: area.width, y: area.height });
  return [...edges].sort((a, b) => a.gapTo(area) - b.gapTo(area) || frontage(b) - frontage(a))[0];
}

/** The strip of ground between two distances out from an edge. */
export function stripOf({ edge, from, to }: Dock, near: number, far: number): Rect {
  return boundsOf([edge.point(from, near), edge.point(to, far)]);
}

function trucksAtOnce({ activities }: Plant, station: Station): number {
  let trucks = 0;
  for (const activity of activities) {
    if (activity.kind === 'purchase' && activity.dock.station === station) trucks++;
    if (activity.kind === 'shipping' && activity.source.station === station) trucks += activity.bays;
  }
  return trucks;
}

export function layOutDocks(plant: Plant, edges: Edge[]): Dock[] {
  return plant.stations
    .filter(({ spec }) => spec.kind === 'receiving' || spec.kind === 'dispatch')
    .map((station) => {
      const area = areaOf(station.spec);
      const edge = nearestEdge(edges, area);
      // Two lanes at least, so that one truck can come while another goes.
      const lanes = clamp(Math.floor(edge.length / LANE_WIDTH), 1, clamp(trucksAtOnce(plant, station), 2, MOST_LANES));
      const width = lanes * LANE_WIDTH;
      const from = clamp(Math.round(edge.along(centreOf(area)) - width / 2), 0, edge.length - width);
      return { station, edge, from, to: from + width, lanes: times(lanes, (lane) => from + (lane + 0.5) * LANE_WIDTH) };
    });
}
