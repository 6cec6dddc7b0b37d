import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Observable } from 'rxjs';
import type { Viewport } from '../../../kit/art/viewport';
import { useViewport } from '../../../kit/use-viewport';
import { Grid } from '../scene/grid';
import type { Sight } from '../scene/sight';

export interface BoardCanvasProps {
  /** Asked for each frame. There is one after each render, and one for each of `moved$`. */
  look: () => Sight;
  moved$?: Observable<void>;
  /** What the canvas shows, for those who cannot see it. */
  label: string;
  /** Off the squares, there is no square. */
  onPress?: (square: number | undefined) => void;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

export function BoardCanvas({ look, moved$, label, onPress, children }: BoardCanvasProps): JSX.Element {
  const looking = useRef(look);
  looking.current = look;
  const open = useRef<Viewport>(null);
  async function load(): Promise<(host: HTMLElement) => Viewport> {
    const { showBoard } = await import('../scene/view');
    return (element) => showBoard(element, () => looking.current());
  }
  const { host, state } = useViewport(moved$, load, (viewport) => {
    open.current = viewport;
    const subscription = moved$?.subscribe(() => viewport.drawNow());
    return () => subscription?.unsubscribe();
  });
  useEffect(() => open.current?.ask());

  function press({ clientX, clientY }: MouseEvent): void {
    const { x, y, width, height } = host.current!.getBoundingClientRect();
    onPress?.(new Grid(look().match.setup.options.size, width, height).squareAt(clientX - x, clientY - y));
  }
  return (
    <div class="ladders-board">
      <div ref={host} class="ladders-canvas" role="img" aria-label={label} onClick={press} />
      {state === 'loading' && <progress aria-label="Loading the board" />}
      {typeof state === 'object' && (
        <p role="alert">The board could not be drawn. Check the connection, then reload. ({state.failure})</p>
      )}
      {children}
    </div>
  );
}
