/**
 * Figures are made as twins that differ in one track, built in one and unbuilt in the other. Chance then picks between
 * them, so that nothing about a figure's size tells which it is.
 */
import { boundsOf } from '../../../kit/iso';
import { nextUniform, type Stream } from '../../../kit/random';
import { oneOf, shuffled } from '../../../kit/chance';
import { distance, type Segment } from './geometry';
import { hasLookalike } from './lookalike';
import { FIGURE_SPAN, isSurplus, segmentOf, standingLines, touches, type Room, type Track } from './room';

export interface Figure {
  /** Indices of the room's tracks, ascending. */
  tracks: number[];
  /** The one that the room lacks. `null` in a figure that is present. */
  missing: number | null;
}

interface Twins {
  shared: Track[];
  built: Track;
  unbuilt: Track;
}

/** How often a growing figure takes a surplus track where it could also take one of the route's. */
const SURPLUS_BIAS = 0.7;
const TRIES_AT_EACH_SIZE = 10;
/** The first tries insist on a missing track that the player has not seen missing. */
const TRIES_FOR_A_NEW_GAP = 5;
/** Room units by which the twins may differ in each measure of their size. */
const SIZE_SLACK = 30;

function segmentsOf(room: Room, tracks: Track[]): Segment[] {
  return tracks.map((track) => segmentOf(room, track));
}

export function linesOf(room: Room, { tracks }: Figure): Segment[] {
  return tracks.map((index) => segmentOf(room, room.tracks[index]));
}

/** How many of a track's ends are on the figure already. */
function endsOn(figure: Track[], { from, to }: Track): number {
  return [from, to].filter((end) => figure.some((track) => touches(track, end))).length;
}

/** Tracks that keep a figure connected, and within the Trackalizer's screen. */
function extensionsOf(room: Room, figure: Track[]): Track[] {
  const corners = segmentsOf(room, figure).flat();
  return room.tracks.filter((track) => {
    if (figure.includes(track) || (figure.length > 0 && endsOn(figure, track) === 0)) return false;
    return boundsOf([...corners, ...segmentOf(room, track)]).width <= FIGURE_SPAN.width;
  });
}

/** Starts from a surplus track. It comes out smaller than asked if it runs out of track. */
function grow(luck: Stream, room: Room, size: number): Track[] {
  const figure: Track[] = [];
  while (figure.length < size) {
    const built = extensionsOf(room, figure).filter((track) => track.built);
    const surplus = built.filter(isSurplus);
    const wantsSurplus = surplus.length > 0 && (figure.length === 0 || nextUniform(luck) < SURPLUS_BIAS);
    if (built.length === 0) break;
    figure.push(oneOf(luck, wantsSurplus ? surplus : built));
  }
  return figure;
}

/** The last track's length, and the width and height of the figure that it completes. */
function sizeWith(room: Room, shared: Track[], last: Track): number[] {
  const { width, height } = boundsOf(segmentsOf(room, [...shared, last]).flat());
  return [distance(...segmentOf(room, last)), width, height];
}

function tryTwins(luck: Stream, room: Room, size: number, tries: number): Twins | undefined {
  const slack = tries < TRIES_AT_EACH_SIZE ? SIZE_SLACK : Infinity;
  const shared = grow(luck, room, size - 1);
  const extensions = shuffled(luck, extensionsOf(room, shared));
  const standing = standingLines(room);
  const sizes = extensions.map((track) => sizeWith(room, shared, track));
  for (const [at, unbuilt] of extensions.entries()) {
    if (unbuilt.built || (unbuilt.exposed && tries <= TRIES_FOR_A_NEW_GAP)) continue;
    const built = extensions.find(
      (track, other) =>
        (shared.length > 0 ? track.built : isSurplus(track)) &&
        endsOn(shared, track) === endsOn(shared, unbuilt) &&
        sizes[other].every((measure, index) => Math.abs(measure - sizes[at][index]) <= slack),
    );
    if (built && !hasLookalike(segmentsOf(room, [...shared, unbuilt]), standing)) return { shared, built, unbuilt };
  }
  return undefined;
}

/** Falls back on smaller figures, down to one track for the last scrap of surplus between two lone nodes. */
function findTwins(luck: Stream, room: Room, size: number): Twins | undefined {
  for (let tracks = size; tracks >= 1; tracks--) {
    for (let tries = 1; tries <= TRIES_AT_EACH_SIZE; tries++) {
      const twins = tryTwins(luck, room, tracks, tries);
      if (twins) return twins;
    }
  }
  return undefined;
}

/** A figure of about `size` tracks, for a room with some surplus. Were no absent one possible, it would be present. */
export function drawFigure(luck: Stream, room: Room, size: number, present: boolean): Figure {
  const twins = findTwins(luck, room, size);
  const tracks = twins ? [...twins.shared, present ? twins.built : twins.unbuilt] : grow(luck, room, size);
  return {
    tracks: tracks.map((track) => room.tracks.indexOf(track)).sort((a, b) => a - b),
    missing: twins && !present ? room.tracks.indexOf(twins.unbuilt) : null,
  };
}
