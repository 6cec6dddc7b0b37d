import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a page's heading, which takes the focus from the link that led there, and again whenever its title changes. */
export function useHeading(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // In a frame that nobody has entered, the focus is the course page's to keep.
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return heading;
}
