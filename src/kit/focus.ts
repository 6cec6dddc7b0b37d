/** Moves the focus for the player. In a frame, that must neither take it from the course page nor scroll that page. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  if (document.hasFocus()) element?.focus({ preventScroll: true });
}
