/** The keys that work while the floor has the focus. */
import { wrap } from '../../../../kit/iso';
import { say } from '../../../../kit/widgets/say';
import { sameThing } from '../draft/draft';
import { asPiece } from './layout';
import type { Showing } from './showing';
import type { Tool } from './steps';
import { ARROWS, spotsOf, type FloorActions } from './use-actions';

export const FLOOR_KEYS: [keys: string, does: string][] = [
  ['N', 'next thing'],
  ['Arrows', 'move'],
  ['Shift+arrows', 'resize'],
  ['D', 'door'],
  ['C', 'connect'],
  ['Ctrl+D', 'copy'],
  ['Delete', 'delete'],
];

/** What a press does, if anything. With nothing to move, the arrows are left to pan the view. */
export function floorKey(event: KeyboardEvent, showing: Showing, actions: FloorActions): (() => void) | undefined {
  const { shiftKey, altKey } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'd' ? actions.copy : undefined;
  if (ARROWS.some((arrow) => arrow.key === key)) {
    return asPiece(showing.selected) && (() => actions.step(key, shiftKey ? 'size' : undefined));
  }

  function next(): void {
    const spots = spotsOf(showing);
    const here = spots.findIndex((spot) => sameThing(spot, showing.selected));
    actions.pick(spots[wrap(shiftKey ? Math.max(0, here) - 1 : here + 1, spots.length)]);
  }

  function door(): void {
    const tool: Tool = actions.tool === 'door' ? 'move' : 'door';
    say(tool === 'door' ? 'The arrows now move the door.' : 'The arrows now move the station.');
    actions.chooseTool(tool);
  }

  const presses: Partial<Record<string, () => void>> = {
    n: next,
    d: door,
    c: actions.connect,
    Delete: actions.remove,
    Backspace: actions.remove,
    Escape: () => actions.pick(undefined),
  };
  return presses[key];
}
