/** The floor's actions, which its buttons, keys and drags share. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { turned } from '../../../../kit/iso';
import type { SoundPort } from '../../../../kit/ports';
import { say } from '../../../../kit/widgets/say';
import type { DrawingBoard } from '../draft/board';
import { useRemoval } from '../references/use-removal';
import { add, carry, copy, describe, place, type Fitting, type Outcome } from './commands';
import { ConnectDialog, partChoices } from './connect-dialog';
import { asPiece, blockOf, layoutOf, piecesOf } from './layout';
import type { Handle, Proposal } from './proposal';
import { spotOf, type Showing, type Spot } from './showing';
import { stepped, toolsFor, type Tool } from './steps';

/** The floor's rows run aslant on the screen. `degrees` turn an arrow that points left. */
export const ARROWS = [
  { key: 'ArrowLeft', name: 'up and left', degrees: 27, by: { x: -1, y: 0 } },
  { key: 'ArrowUp', name: 'up and right', degrees: 153, by: { x: 0, y: -1 } },
  { key: 'ArrowDown', name: 'down and left', degrees: -27, by: { x: 0, y: 1 } },
  { key: 'ArrowRight', name: 'down and right', degrees: 207, by: { x: 1, y: 0 } },
];

export function spotsOf({ layout }: Showing): Spot[] {
  const transports = layout.links.flatMap((link) => link.transports);
  return [...piecesOf(layout), ...transports.map((index): Spot => ({ list: 'activities', index }))];
}

export interface FloorActions {
  tool: Tool;
  /** Why the last thing tried was not done. */
  refusal: string | undefined;
  dialogs: JSX.Element;
  chooseTool: (tool: Tool) => void;
  pick: (spot: Spot | undefined) => void;
  step: (key: string, tool?: Tool) => void;
  add: (fitting: Fitting) => void;
  drop: (proposal: Proposal, handle: Handle) => void;
  connect: () => void;
  copy: () => void;
  remove: () => void;
}

export function useActions(board: DrawingBoard, showing: Showing, sound: SoundPort, turns: () => number): FloorActions {
  const removal = useRemoval(board);
  const [wanted, setWanted] = useState<Tool>('move');
  const [refusal, setRefusal] = useState<string>();
  const [connecting, setConnecting] = useState<{ from: number; to?: number }>();
  const { draft, selected } = showing;
  const piece = asPiece(selected);
  const tool = piece && toolsFor(piece).includes(wanted) ? wanted : 'move';
  useEffect(() => {
    const following = board.draft$.subscribe(() => setRefusal(undefined));
    following.add(board.selected$.subscribe(() => setRefusal(undefined)));
    // The next thing must not have its door moved by surprise.
    following.add(board.selected$.subscribe(() => setWanted('move')));
    return () => following.unsubscribe();
  }, [board]);

  function tell({ done, words }: Outcome): void {
    setRefusal(done ? undefined : words);
    sound.play(done ? 'click' : 'refuse');
    say(words);
  }

  const needs = (what: string): void => tell({ done: false, words: `Select ${what} first.` });

  function step(key: string, using: Tool = tool): void {
    // From the board, since a held key can outrun the page.
    const [layout, now] = [layoutOf(board.draft$.value), asPiece(spotOf(board.draft$.value, board.selected$.value))];
    const block = now && toolsFor(now).includes(using) ? blockOf(layout, now) : undefined;
    if (!now || !block) return needs('a station or a wall');
    const { x, y } = turned(ARROWS.find((arrow) => arrow.key === key)!.by, -turns());
    tell(place(board, stepped(layout, now, block, using, [x, y]), using, true));
  }

  function drop(proposal: Proposal, handle: Handle): void {
    if (proposal.kind === 'place') {
      if (proposal.obstacle !== undefined) return tell({ done: false, words: `${proposal.obstacle}.` });
      return tell(
        handle.kind === 'new' ? add(board, handle.fitting, proposal.block) : place(board, proposal, handle.kind, false),
      );
    }
    const { from, to } = proposal;
    if (partChoices(draft, from, to).length > 1) setConnecting({ from, to });
    else tell(carry(board, from, to));
  }

  const dialogs = (
    <>
      {removal.dialog}
      {connecting && Math.max(connecting.from, connecting.to ?? 0) < draft.stations.length && (
        <ConnectDialog
          draft={draft}
          {...connecting}
          onClose={() => setConnecting(undefined)}
          onCarry={(to, part) => {
            setConnecting(undefined);
            const outcome = carry(board, connecting.from, to, part);
            // Words said inside the dialog would go with it.
            setTimeout(() => tell(outcome));
          }}
        />
      )}
    </>
  );
  const item = selected && 'index' in selected ? selected : undefined;
  return {
    tool,
    refusal,
    dialogs,
    step,
    drop,
    chooseTool: (next) => (piece && toolsFor(piece).includes(next) ? setWanted(next) : needs('a station')),
    pick(spot) {
      board.select(spot);
      say(spot ? describe(draft, spot) : 'Nothing selected.');
    },
    add: (fitting) => tell(add(board, fitting)),
    connect: () => (piece?.list === 'stations' ? setConnecting({ from: piece.index }) : needs('a station')),
    copy: () => (item ? tell(copy(board, item)) : needs('a station or a wall')),
    remove: () => (item ? removal.remove(item) : needs('a station, a wall or a transport')),
  };
}
