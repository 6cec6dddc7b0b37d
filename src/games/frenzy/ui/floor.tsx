import type { ComponentChildren, JSX } from 'preact';
import type { Viewport } from '../../../kit/art/viewport';
import { useViewport } from '../../../kit/use-viewport';
import type { Sight } from '../scene/sight';

export interface FloorProps {
  sight: Sight;
  /** What the canvas shows, for those who cannot see it. */
  label: string;
  /** Called once the first picture is up. What it returns is called when the picture goes. */
  onOpen?: (viewport: Viewport) => () => void;
  onClick?: () => void;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

export function Floor({ sight, label, onOpen, onClick, children }: FloorProps): JSX.Element {
  async function load(): Promise<(host: HTMLElement) => Viewport> {
    const { showShift } = await import('../scene/view');
    return (element) => showShift(element, sight);
  }
  const { host, state } = useViewport(sight, load, onOpen);
  return (
    <div class="frenzy-floor">
      <div ref={host} class="frenzy-canvas" role="img" aria-label={label} onClick={onClick} />
      {state === 'open' && children}
      {state === 'loading' && <progress aria-label="Loading the factory" />}
      {typeof state === 'object' && (
        <p role="alert">The factory could not be drawn. Check the connection, then reload. ({state.failure})</p>
      )}
    </div>
  );
}
