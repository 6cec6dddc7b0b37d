/** What the construction bots do to a room after a Yes. */
import type { Stream } from '../../../kit/random';
import { shuffled } from '../../../kit/chance';
import type { Figure } from './figure';
import { LEAST_UNBUILT, isClean, isSurplus, type Room } from './room';

const ADDED_FOR_A_FALSE_ALARM = 3;

/** Indices of the room's tracks. */
export interface Works {
  torn: number[];
  lit: number[];
  added: number[];
}

export const NO_WORKS: Works = { torn: [], lit: [], added: [] };

export function tearOut(room: Room, figure: Figure): Works {
  const { tracks } = room;
  const torn = figure.tracks.filter((index) => isSurplus(tracks[index]));
  for (const index of torn) tracks[index].built = false;
  const shown = isClean(room) ? [...tracks.keys()] : figure.tracks;
  const lit = shown.filter((index) => tracks[index].onRoute && !tracks[index].lit);
  for (const index of lit) tracks[index].lit = true;
  return { torn, lit, added: [] };
}

/** They never lay the missing track itself, which would muddle the picture of what was wrong. */
export function layMore(luck: Stream, { tracks }: Room, { missing }: Figure): Works {
  const unbuilt = [...tracks.keys()].filter((index) => !tracks[index].built);
  const added = shuffled(luck, unbuilt)
    .filter((index) => index !== missing)
    .slice(0, Math.min(ADDED_FOR_A_FALSE_ALARM, unbuilt.length - LEAST_UNBUILT));
  for (const index of added) tracks[index].built = true;
  return { torn: [], lit: [], added };
}
