/** Moves the focus for the player. In a frame, that must neither take it from the course page nor scroll that page. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (!element || !document.hasFocus()) return;
  element.focus({ preventScroll: true });
  // The browser's own scrolling would not stop at the frame's edge.
  for (let box = element.parentElement; box; box = box.parentElement) {
    const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }
}
