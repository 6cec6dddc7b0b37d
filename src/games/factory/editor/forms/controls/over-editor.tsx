import { createPortal, type ComponentChildren, type JSX } from 'preact';

/** For a dialog. The side panel contains its own layout, and would keep one within its edges. */
export function OverEditor({ children }: { children: ComponentChildren }): JSX.Element {
  return createPortal(children, document.querySelector('.factory') ?? document.body);
}
