/** Mounts the canvas, and keeps it in step with the board. */
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { centreOf } from '../../../../kit/iso';
import type { KeysPort } from '../../../../kit/ports';
import { useValue } from '../../../../kit/use-value';
import { areaOf } from '../../scene/layout/frame';
import { CAMERA } from '../../ui/hud/camera-buttons';
import type { DrawingBoard } from '../draft/board';
import type { DrawingFloor, FloorHandlers } from './drawing-floor';
import { asPiece, blockOf, layoutOf } from './layout';
import { badgesOf, spotOf, type Showing } from './showing';
import { waysOf } from './ways';

export function useShowing(board: DrawingBoard): Showing {
  const [draft, thing, problems] = [useValue(board.draft$), useValue(board.selected$), useValue(board.problems$)];
  const latest = layoutOf(draft);
  // Most changes move nothing, and finding the ways takes time.
  const { layout, ways } = useMemo(() => ({ layout: latest, ways: waysOf(latest) }), [JSON.stringify(latest)]);
  return useMemo(
    () => ({ draft, layout, ways, selected: spotOf(draft, thing), badges: badgesOf(draft, problems) }),
    [draft, layout, ways, thing, problems],
  );
}

export interface MountedFloor {
  host: RefObject<HTMLDivElement | null>;
  floor: DrawingFloor | undefined;
  failed: boolean;
}

export function useFloor(showing: Showing, keys: KeysPort, handlers: FloorHandlers): MountedFloor {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef({ showing, handlers });
  latest.current = { showing, handlers };
  const [floor, setFloor] = useState<DrawingFloor>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const following = keys.actions$.subscribe((action) => made && CAMERA[action]?.(made));
    let made: DrawingFloor | undefined;
    async function mount(element: HTMLElement): Promise<void> {
      const { DrawingFloor } = await import('./drawing-floor');
      if (following.closed) return;
      made = new DrawingFloor(element, latest.current.showing, {
        onPick: (spot) => latest.current.handlers.onPick(spot),
        onDrag: (drag) => latest.current.handlers.onDrag(drag),
        onDrop: (proposal, handle) => latest.current.handlers.onDrop(proposal, handle),
      });
      await made.open();
      setFloor(made);
    }
    mount(host.current!).catch(() => setFailed(true));
    following.add(() => made?.destroy());
    return () => following.unsubscribe();
  }, [keys]);

  useLayoutEffect(() => floor?.show(showing), [floor, showing]);
  const piece = asPiece(showing.selected);
  const block = piece && blockOf(showing.layout, piece);
  useEffect(() => block && floor?.reveal(centreOf(areaOf(block))), [floor, block]);
  return { host, floor, failed };
}
