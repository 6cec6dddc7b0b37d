/** The walk of each link, measured as the game measures it. */
import type { Tile } from '../../model/format/level-schema';
import { UNREACHABLE, blockedTiles, stepsFrom } from '../../model/routes';
import { straighten } from '../../model/straighten';
import { sameThing } from '../draft/draft';
import { blockOf, piecesOf, type Block, type Layout, type Link, type Piece } from './layout';
import { covers } from './placing';

export interface Way {
  link: Link;
  ends: [Tile, Tile];
  /** Every tile from door to door. None where there is no way through. */
  path: Tile[] | undefined;
}

export function lengthOf({ path }: Way): number | undefined {
  return path && path.length - 1;
}

function blocksBut(layout: Layout, lifted?: Piece): Block[] {
  const solid = piecesOf(layout).filter((piece) => piece.list !== 'entrance' && !sameThing(piece, lifted));
  return solid.map((piece) => blockOf(layout, piece)!);
}

/** Finds ways among blocks. It floods the floor once from each door that it is asked about. */
function surveyor({ size: [width, height], entrance }: Layout, walls: Block[]): (link: Link, ends: Way['ends']) => Way {
  const grid = blockedTiles({ floor: { width, height, entrance, walls }, stations: [] });
  const floods = new Map<string, number[][]>();
  return (link, ends) => {
    const [start, end] = ends;
    const steps = floods.get(end.join()) ?? stepsFrom(grid, end);
    floods.set(end.join(), steps);
    const left = ([x, y]: Tile): number => steps[y]?.[x] ?? UNREACHABLE;
    if (left(start) === UNREACHABLE) return { link, ends, path: undefined };
    const path = [start];
    for (let togo = left(start) - 1; togo >= 0; togo--) {
      const [x, y] = path[path.length - 1];
      const around: Tile[] = [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ];
      path.push(around.find((tile) => left(tile) === togo)!);
    }
    return { link, ends, path: straighten(path, (tile) => left(tile) !== UNREACHABLE) };
  };
}

/** `lifted` is left out, as if it were not on the floor. */
export function waysOf(layout: Layout, lifted?: Piece): Way[] {
  const survey = surveyor(layout, blocksBut(layout, lifted));
  return layout.links.map((link) => survey(link, [layout.stations[link.from].door, layout.stations[link.to].door]));
}

/**
 * The ways with one piece put down somewhere, quickly enough for each frame of a drag.
 * A shortest way that the piece does not touch is still a shortest way, so only the others are found again.
 */
export function waysAround(layout: Layout, piece: Piece, standing: Way[]): (block: Block) => Way[] {
  if (piece.list === 'entrance') return () => standing;
  const others = blocksBut(layout, piece);
  const clear = blockOf(layout, piece) ? waysOf(layout, piece) : standing;
  return (block) => {
    const survey = surveyor(layout, [...others, block]);
    const carries = (index: number): boolean => sameThing(piece, { list: 'stations', index });
    return clear.map((way) => {
      const { link, ends, path } = way;
      const [from, to] = [carries(link.from), carries(link.to)];
      if (!from && !to && !path?.some((tile) => covers(block, tile))) return way;
      return survey(link, [from ? block.door! : ends[0], to ? block.door! : ends[1]]);
    });
  };
}
