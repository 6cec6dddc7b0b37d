/** Lays out a plant's process chart: a node for each bin and operation, and an arrow for each move. */
import { Graph, layout } from '@dagrejs/dagre';
import { binFilledBy, binsEmptiedBy } from '../../analysis/flows';
import type { Activity, Bin, Operation, Plant } from '../../model/plant';

/** Pixels. A node is its symbol, with a caption to the right. */
export const SYMBOL = 32;
const NODE_WIDTH = 104;

interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the centre of the symbol. */
export type FlowNode = Point & ({ bin: Bin } | { operation: Operation });

export interface FlowArrow {
  activity: Activity;
  points: Point[];
}

export interface FlowChart {
  width: number;
  height: number;
  nodes: FlowNode[];
  arrows: FlowArrow[];
}

const binKey = (bin: Bin): string => `bin ${bin.index}`;

function linksOf(activity: Activity): [from: string, to: string][] {
  const filled = binFilledBy(activity);
  const sources = binsEmptiedBy(activity).map(binKey);
  if (!filled) return [];
  if (activity.kind !== 'operation') return sources.map((source) => [source, binKey(filled)]);
  const circle = `operation ${activity.index}`;
  return [...sources.map((source): [string, string] => [source, circle]), [circle, binKey(filled)]];
}

export function layOutFlow({ bins, activities }: Plant): FlowChart {
  const operations = activities.filter((activity) => activity.kind === 'operation');
  const links = activities.flatMap((activity) => linksOf(activity).map(([from, to]) => ({ activity, from, to })));
  const boxes = new Map<string, Point>();
  const bends = links.map((): { points?: Point[] } => ({}));
  const size = { ranksep: 22, nodesep: 2, edgesep: 10, marginx: 2, marginy: 4, width: 0, height: 0 };
  const graph = new Graph({ multigraph: true }).setGraph(size);
  for (const key of [...bins.map(binKey), ...operations.map(({ index }) => `operation ${index}`)]) {
    const box = { width: NODE_WIDTH, height: SYMBOL + 4, x: 0, y: 0 };
    boxes.set(key, box);
    graph.setNode(key, box);
  }
  for (const [index, { from, to }] of links.entries()) graph.setEdge(from, to, bends[index], String(index));
  layout(graph);

  // Dagre centres its boxes, and each symbol stands at the left of its box.
  const shift = ({ x, y }: Point): Point => ({ x: x - (NODE_WIDTH - SYMBOL) / 2, y });
  const centre = (key: string): Point => shift(boxes.get(key) ?? { x: 0, y: 0 });
  const arrows = links.map(({ activity, from, to }, index) => {
    const [start, end] = [centre(from), centre(to)];
    const reach = (end.y > start.y ? 1 : -1) * (SYMBOL / 2 + 2);
    const between = (bends[index].points ?? []).slice(2, -2).map(shift);
    return { activity, points: [{ x: start.x, y: start.y + reach }, ...between, { x: end.x, y: end.y - reach }] };
  });
  const nodes: FlowNode[] = [
    ...bins.map((bin) => ({ bin, ...centre(binKey(bin)) })),
    ...operations.map((operation) => ({ operation, ...centre(`operation ${operation.index}`) })),
  ];
  // The keyboard meets them in this order.
  nodes.sort((a, b) => a.y - b.y || a.x - b.x);
  return { width: Math.max(size.width, 0), height: Math.max(size.height, 0), nodes, arrows };
}
