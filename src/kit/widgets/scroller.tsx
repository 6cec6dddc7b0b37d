import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What scrolls must be a tab stop, or the keyboard could not read it. */
export function useScrollStop(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    const observer = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      else box.removeAttribute('tabindex');
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return ref;
}

/** Lets a table or a diagram scroll sideways by itself, so that the text around it need not. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div ref={useScrollStop()} class="scroller" role="group" aria-label={label}>
      {children}
    </div>
  );
}
