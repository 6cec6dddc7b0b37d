/** Makes a room as the bots left it. */
import type { Point } from '../../../kit/iso';
import type { Stream } from '../../../kit/random';
import { between, shuffled } from '../../../kit/chance';
import { crossing, distance, distanceFrom, divergence } from './geometry';
import { FIGURE_SPAN, LEAST_UNBUILT, PROCESSORS, segmentOf, touches, type Room, type Track } from './room';

/** From the centre to the side corners, and to the back and front edges. */
export const HEXAGON = { across: 100, deep: 60 } as const;

const NODE_SPACING = 30;
/** Between a track and any vertex but its own two. */
const CLEARANCE = 10;
/** The sine of 13°. Tracks that meet more sharply than this blur into one. */
const LEAST_DIVERGENCE = 0.225;
/** Left unbuilt at first beyond the least, so that the bots have something to add. */
const SPARE_TRACKS = 2;

/** From left to right. Of two corners one behind the other, either may come first. */
function placeProcessors(luck: Stream): Point[] {
  const { across, deep } = HEXAGON;
  const pair = (x: number): Point[] => shuffled(luck, [-deep, deep]).map((y) => ({ x, y }));
  return [{ x: -across, y: 0 }, ...pair(-across / 2), ...pair(across / 2), { x: across, y: 0 }];
}

function placeVertices(luck: Stream, nodes: number): Point[] | undefined {
  const { across, deep } = HEXAGON;
  const vertices = placeProcessors(luck);
  for (let tries = 0; tries < 100 && vertices.length < PROCESSORS + nodes; tries++) {
    const y = between(luck, 1.5 * CLEARANCE - deep, deep - 1.5 * CLEARANCE);
    const reach = Math.floor(across * (1 - Math.abs(y) / (2 * deep))) - 2 * CLEARANCE;
    const node = { x: between(luck, -reach, reach), y };
    if (vertices.every((vertex) => distance(vertex, node) >= NODE_SPACING)) vertices.push(node);
  }
  return vertices.length === PROCESSORS + nodes ? vertices : undefined;
}

/** Adds a possible track, unless it would be hard to tell from what is there. */
function survey(room: Room, from: number, to: number, onRoute: boolean): boolean {
  const segment = segmentOf(room, { from, to });
  if (Math.abs(segment[0].x - segment[1].x) > FIGURE_SPAN.width) return false;
  if (room.vertices.some((vertex, at) => at !== from && at !== to && distanceFrom(segment, vertex) < CLEARANCE))
    return false;
  const blurs = (track: Track): boolean => {
    const other = segmentOf(room, track);
    if (divergence(segment, other) >= LEAST_DIVERGENCE) return false;
    return touches(track, from) || touches(track, to) || crossing(segment, other) !== undefined;
  };
  if (room.tracks.some(blurs)) return false;
  room.tracks.push({ from, to, onRoute, built: onRoute, lit: false, exposed: false });
  return true;
}

/** The processors in order, with up to three of the nodes among them. */
function chooseRoute(luck: Stream, { vertices }: Room): number[] {
  const indices = [...vertices.keys()];
  const route = indices.slice(0, PROCESSORS);
  for (const node of shuffled(luck, indices.slice(PROCESSORS)).slice(0, between(luck, 1, 3)))
    route.splice(between(luck, 1, route.length - 1), 0, node);
  return route;
}

function tryRoom(luck: Stream, nodes: number, surplus: number): Room | undefined {
  const vertices = placeVertices(luck, nodes);
  if (!vertices) return undefined;
  const room: Room = { vertices, tracks: [] };
  const route = chooseRoute(luck, room);
  if (!route.slice(1).every((to, index) => survey(room, route[index], to, true))) return undefined;

  const pairs = vertices.flatMap((_, to) => vertices.slice(0, to).map((__, from) => [from, to]));
  for (const [from, to] of shuffled(luck, pairs)) survey(room, from, to, false);
  const unbuilt = room.tracks.filter(({ built }) => !built);
  if (unbuilt.length < surplus + LEAST_UNBUILT + SPARE_TRACKS) return undefined;
  for (const track of shuffled(luck, unbuilt).slice(0, surplus)) track.built = true;

  const served = (vertex: number): boolean =>
    room.tracks.filter((track) => track.built && touches(track, vertex)).length >= 2;
  return [...vertices.keys()].every(served) ? room : undefined;
}

/** More nodes leave room for more tracks, and so make a harder room. */
export function layRoom(luck: Stream, nodes: number): Room {
  for (;;) {
    const room = tryRoom(luck, nodes, 3 + 2 * nodes);
    if (room) return room;
  }
}
