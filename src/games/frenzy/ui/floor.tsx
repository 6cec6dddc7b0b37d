import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Viewport } from '../../../kit/art/viewport';
import { messageOf } from '../../../kit/message-of';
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
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'loading' | 'open' | { failure: string }>('loading');
  useEffect(() => {
    let gone = false;
    let viewport: Viewport | undefined;
    let onClose: (() => void) | undefined;
    async function open(): Promise<void> {
      // Phaser is most of the download, and the words round it need not wait.
      const { showShift } = await import('../scene/view');
      if (gone) return;
      viewport = showShift(host.current!, sight);
      await viewport.open();
      if (gone) return;
      onClose = onOpen?.(viewport);
      setState('open');
    }
    open().catch((error: unknown) => setState({ failure: messageOf(error) }));
    return () => {
      gone = true;
      onClose?.();
      viewport?.destroy();
    };
  }, [sight]);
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
