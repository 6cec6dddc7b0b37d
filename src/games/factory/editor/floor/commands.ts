/** What the floor's drags, keys and buttons do to the draft. Each is one undo step, and gives the words for what it did. */
import type { Tile } from '../../model/format/level-schema';
import { LIMITS } from '../../model/format/limits';
import type { DrawingBoard } from '../draft/board';
import type { Draft, Item } from '../draft/draft';
import { addThing } from '../references/add';
import { connect } from '../references/connect';
import { copyThing } from '../references/copy';
import type { Made } from '../references/lists';
import { nameOf } from '../references/names';
import { blockOf, layoutOf, sameBlock, sameTile, withBlock, type Block, type Piece } from './layout';
import type { Placement } from './placing';
import { onLink, spotOf, walksOf } from './showing';
import type { Tool } from './steps';
import { waysOf } from './ways';

export type Fitting = Draft['stations'][number]['kind'] | 'wall';

export interface Outcome {
  done: boolean;
  words: string;
}

const VERBS: Record<Tool, string> = { move: 'Move', size: 'Resize', door: 'Move the door of' };
const TOO_MANY = `A level may have ${LIMITS.stations} stations, and no more.`;

function placeWords({ at, size, door }: Block): string {
  const tile = ([x, y]: Tile): string => `column ${x}, row ${y}`;
  return `${sameTile(size, [1, 1]) ? 'At' : `${size.join(' by ')} tiles at`} ${tile(at)}.${door ? ` Door at ${tile(door)}.` : ''}`;
}

/** A thing's name, place and walks. */
export function describe(draft: Draft, thing: Item | Piece): string {
  const [layout, spot] = [layoutOf(draft), spotOf(draft, thing)];
  const block = spot && spot.list !== 'activities' ? blockOf(layout, spot) : undefined;
  const links = layout.links.filter((link) => onLink(link, spot));
  const walks = spot && walksOf(draft, waysOf({ ...layout, links }), spot);
  return [`${nameOf(draft, thing)}.`, block && placeWords(block), walks].filter(Boolean).join(' ');
}

function make(board: DrawingBoard, verb: string, done: string, { draft, thing }: Made): Outcome {
  if (draft.stations.length > Math.max(LIMITS.stations, board.draft$.value.stations.length))
    return { done: false, words: TOO_MANY };
  board.change(`${verb} ${nameOf(draft, thing)}`, () => draft);
  board.select(thing);
  return { done: true, words: `${done} ${describe(draft, thing)}` };
}

/** Without a block, it goes in a free place. */
export function add(board: DrawingBoard, fitting: Fitting, block?: Block): Outcome {
  const { value: draft } = board.draft$;
  const made =
    fitting === 'wall' ? addThing(draft, 'walls', block) : addThing(draft, 'stations', { kind: fitting, ...block });
  return make(board, 'Add', 'Added', made);
}

export function copy(board: DrawingBoard, item: Item): Outcome {
  return make(board, 'Add', 'Added', copyThing(board.draft$.value, item));
}

export function carry(board: DrawingBoard, from: number, to: number, part?: string): Outcome {
  const { value: draft } = board.draft$;
  const made = connect(draft, draft.stations[from].id, draft.stations[to].id, part);
  if (made.draft !== draft) return make(board, 'Add', 'Added', made);
  board.select(made.thing);
  return { done: false, words: 'Everything that can go that way is carried already.' };
}

/** `merging` makes one step of a run of key presses. */
export function place(
  board: DrawingBoard,
  { piece, block, obstacle }: Placement,
  tool: Tool,
  merging: boolean,
): Outcome {
  if (obstacle !== undefined) return { done: false, words: `${obstacle}.` };
  const { value: draft } = board.draft$;
  const what = `${VERBS[tool]} ${piece.list === 'entrance' ? 'the entrance' : nameOf(draft, piece)}`;
  if (!sameBlock(block, blockOf(layoutOf(draft), piece))) {
    board.change(what, () => withBlock(draft, piece, block), merging ? what : undefined);
  }
  return { done: true, words: describe(board.draft$.value, piece) };
}
