function scrollerOf(element: Element): Element | undefined {
  for (let box = element.parentElement; box; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY)) return box;
  }
  return undefined;
}

/**
 * Scrolls until the element stands `share` of the way down whatever scrolls around it, which depends on the size of the
 * screen. Not `scrollIntoView`, which would also scroll a course page around the frame.
 */
export function reveal(element: Element, share: number = 0.02): void {
  const box = scrollerOf(element);
  if (box)
    box.scrollTop += element.getBoundingClientRect().top - box.getBoundingClientRect().top - share * box.clientHeight;
}

/** Scrolls only if the element's top is out of view. */
export function keepInView(element: Element): void {
  const [view, { top }] = [scrollerOf(element)?.getBoundingClientRect(), element.getBoundingClientRect()];
  if (view && (top < view.top || top > view.bottom - 0.1 * view.height)) reveal(element);
}
