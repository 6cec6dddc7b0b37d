import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { takeFocus } from '../focus';
import { Icon } from './icon';
import { useScrollStop } from './scroller';

export interface DialogProps {
  title: string;
  /** Called for Esc and the close button. Without it, only the actions can close the dialog. */
  onClose?: () => void;
  wide?: boolean;
  /** The id of what a screen reader says on opening. Left out, that is the body, unless the dialog is wide. */
  describedBy?: string;
  children?: ComponentChildren;
  /** Buttons for the foot. Mark what takes the focus with `data-autofocus`: a frame reports `autofocus` as an error. */
  actions?: ComponentChildren;
}

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex]';

/** Open dialogs, oldest first. Only the last one listens. */
const stack: HTMLElement[] = [];

function keepTabInside(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.tabIndex >= 0 && !control.matches(':disabled') && control.getClientRects().length > 0,
  );
  const active = document.activeElement;
  // The focus may be on a heading, which is no stop.
  const way = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (active && dialog.contains(active) && stops.some((stop) => active.compareDocumentPosition(stop) & way)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}

/** The control marked for it, unless that is scrolled out of sight. */
function firstFocus(dialog: HTMLElement): HTMLElement {
  const marked = dialog.querySelector<HTMLElement>('[data-autofocus], [autofocus]');
  return marked && marked.getBoundingClientRect().top < dialog.getBoundingClientRect().bottom ? marked : dialog;
}

function useModal(ref: RefObject<HTMLElement | null>, onClose: (() => void) | undefined): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current!;
    const opener = document.activeElement;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (stack.at(-1) !== dialog || event.defaultPrevented) return;
      if (event.key === 'Tab') keepTabInside(dialog, event);
      if (event.key !== 'Escape') return;
      // Marks the press as used, so that it does not also reach the game or the dialog below.
      event.preventDefault();
      if (!event.repeat) close.current?.();
    };
    stack.push(dialog);
    // The page's order may differ from the order of opening.
    dialog.parentElement!.style.zIndex = String(Number(stack.at(-2)?.parentElement?.style.zIndex ?? 99) + 1);
    const enter = (): void => {
      if (stack.at(-1) === dialog && !dialog.contains(document.activeElement)) takeFocus(firstFocus(dialog));
    };
    enter();
    // In a frame, it may open while the focus is the course page's.
    window.addEventListener('focus', enter);
    document.addEventListener('keydown', onKeyDown);
    return () => {
      window.removeEventListener('focus', enter);
      document.removeEventListener('keydown', onKeyDown);
      const wasOnTop = stack.at(-1) === dialog;
      stack.splice(stack.indexOf(dialog), 1);
      if (wasOnTop) takeFocus(opener instanceof HTMLElement && opener.isConnected ? opener : stack.at(-1));
    };
  }, [ref]);
}

/** A modal made of plain elements, since a frame may forbid native dialogs. It is open while it is rendered. */
export function Dialog({ title, onClose, wide, describedBy, children, actions }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  const body = useScrollStop();
  const titleId = useId();
  useModal(dialog, onClose);
  return (
    <div class="dialog-backdrop">
      <div
        ref={dialog}
        class={wide ? 'dialog wide' : 'dialog'}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        aria-describedby={describedBy ?? (wide ? undefined : `${titleId}-body`)}
        tabIndex={-1}
      >
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          {onClose && (
            <button type="button" class="dialog-close" aria-label="Close" onClick={() => onClose()}>
              <Icon name="close" />
            </button>
          )}
        </div>
        <div ref={body} id={`${titleId}-body`} class="dialog-body">
          {children}
        </div>
        {actions && <div class="dialog-actions">{actions}</div>}
        <div class="visually-hidden" aria-live="polite" data-voice="dialog" />
      </div>
    </div>
  );
}
