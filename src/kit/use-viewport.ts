import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Viewport } from './art/viewport';
import { messageOf } from './message-of';

export type Drawing = 'loading' | 'open' | { failure: string };

/**
 * Keeps a picture of `subject` in `host`. Phaser is most of a game's download, so `load` fetches it while the words round
 * it are already up. `onOpen` is called once the first picture is, and what it returns is called when the picture goes.
 */
export function useViewport(
  subject: unknown,
  load: () => Promise<(host: HTMLElement) => Viewport>,
  onOpen?: (viewport: Viewport) => () => void,
): { host: RefObject<HTMLDivElement | null>; state: Drawing } {
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<Drawing>('loading');
  useEffect(() => {
    let gone = false;
    let viewport: Viewport | undefined;
    let onClose: (() => void) | undefined;
    async function open(): Promise<void> {
      const show = await load();
      if (gone || !host.current) return;
      viewport = show(host.current);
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
  }, [subject]);
  return { host, state };
}
