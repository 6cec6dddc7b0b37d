import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Observable } from 'rxjs';
import type { Viewport } from '../art/viewport';
import type { Point } from '../iso';
import { useViewport } from '../use-viewport';
import '../widgets/bar.css';
import './arcade.css';

export interface PictureProps<Sight> {
  /** Fetches the scene. The canvas lasts as long as the component. */
  load: () => Promise<(host: HTMLElement, look: () => Sight) => Viewport>;
  /** Asked for each frame. */
  look: () => Sight;
  /** Each is drawn at once. There is also a frame after each render. */
  frame$?: Observable<void>;
  /** What it shows and, if it takes keys, which. */
  label: string;
  /** Given this, it can have the focus, and then has the arrows and Space to itself. */
  field?: RefObject<HTMLDivElement | null>;
  on?: JSX.IntrinsicElements['div'];
  onDrawn?: () => void;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

export function Picture<Sight>({
  load,
  look,
  frame$,
  label,
  field,
  on,
  onDrawn,
  children,
}: PictureProps<Sight>): JSX.Element {
  const looking = useRef(look);
  looking.current = look;
  async function loadScene(): Promise<(host: HTMLElement) => Viewport> {
    const show = await load();
    return (element) => show(element, () => looking.current());
  }
  const open = useRef<Viewport>(null);
  const { host, state } = useViewport(frame$, loadScene, (viewport) => {
    open.current = viewport;
    const drawing = frame$?.subscribe(() => viewport.drawNow());
    onDrawn?.();
    return () => drawing?.unsubscribe();
  });
  useEffect(() => open.current?.ask());
  const role = field
    ? ({ role: 'application', tabIndex: 0, 'data-takes-keys': '' } as const)
    : ({ role: 'img' } as const);
  return (
    <div class="arcade-picture">
      <div ref={field} class="arcade-field" aria-label={label} {...role} {...on}>
        <div ref={host} />
      </div>
      {state === 'loading' && <progress aria-label="Loading the picture" />}
      {typeof state === 'object' && (
        <p role="alert">The picture could not be drawn. Check the connection, then reload. ({state.failure})</p>
      )}
      {children}
    </div>
  );
}

/** The pixel of the picture that a pointer is at. */
export function pixelAt({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { x, y } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}
