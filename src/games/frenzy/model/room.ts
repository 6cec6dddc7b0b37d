import type { Point } from '../../../kit/iso';
import type { Segment } from './geometry';

export const PROCESSORS = 6;
export const ENTRANCE = 0;
export const EXIT = PROCESSORS - 1;

/** Possible tracks that always stay unbuilt, so that an absent figure can be made. */
export const LEAST_UNBUILT = 4;

/** The most that a figure spans, which is what the Trackalizer's screen can show. */
export const FIGURE_SPAN = { width: 150, height: 120 } as const;

/** A track of the true route runs from `from` to `to`. Both are indices of vertices. */
export interface Track {
  from: number;
  to: number;
  onRoute: boolean;
  built: boolean;
  /** Known to be on the route, and one-way. */
  lit: boolean;
  /** The player has seen it torn out or marked as missing, and could spot it in a figure from memory. */
  exposed: boolean;
}

export interface Room {
  /** The six processors in the order of their work, then the nodes. The origin is the room's centre, and y runs down the screen. */
  vertices: Point[];
  /** Every track that could be built. Any two can stand together. */
  tracks: Track[];
}

export function segmentOf({ vertices }: Room, { from, to }: Pick<Track, 'from' | 'to'>): Segment {
  return [vertices[from], vertices[to]];
}

export function standingLines(room: Room): Segment[] {
  return room.tracks.filter(({ built }) => built).map((track) => segmentOf(room, track));
}

export function isSurplus({ built, onRoute }: Track): boolean {
  return built && !onRoute;
}

export function clutterOf({ tracks }: Room): number {
  return tracks.filter(isSurplus).length;
}

export function isClean({ tracks }: Room): boolean {
  return !tracks.some(isSurplus);
}

export function touches({ from, to }: Track, vertex: number): boolean {
  return from === vertex || to === vertex;
}

export function joins(track: Track, one: number, other: number): boolean {
  return touches(track, one) && touches(track, other);
}

/** The vertices that built tracks link to the entrance. */
export function linkedVertices({ tracks }: Room): Set<number> {
  const linked = new Set([ENTRANCE]);
  for (const vertex of linked) {
    for (const track of tracks) if (track.built && touches(track, vertex)) linked.add(track.from).add(track.to);
  }
  return linked;
}
