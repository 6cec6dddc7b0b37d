import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What scrolls must be a tab stop, or the keyboard could not read it. One that holds an `unless` is reached through that. */
export function useScrollStop<Box extends HTMLElement = HTMLDivElement>(unless?: string): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current!;
    const observer = new ResizeObserver(() => {
      const scrolls = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
      if (scrolls && !(unless && box.querySelector(unless))) box.tabIndex = 0;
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
