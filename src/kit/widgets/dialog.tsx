import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';

export interface DialogProps {
  title: string;
  /** Called for Esc and the close button. Without it, only the actions can close the dialog. */
  onClose?: () => void;
  wide?: boolean;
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
  const [edge, wrapTo] = event.shiftKey ? [stops.at(0), stops.at(-1)] : [stops.at(-1), stops.at(0)];
  const active = document.activeElement;
  if (active !== edge && active !== dialog && dialog.contains(active)) return;
  event.preventDefault();
  wrapTo?.focus();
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
    (dialog.querySelector<HTMLElement>('[data-autofocus], [autofocus]') ?? dialog).focus();
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
      const wasOnTop = stack.at(-1) === dialog;
      stack.splice(stack.indexOf(dialog), 1);
      if (wasOnTop) (opener instanceof HTMLElement && opener.isConnected ? opener : stack.at(-1))?.focus();
    };
  }, [ref]);
}

/** A body that scrolls must be a tab stop, or the keyboard could not read it. */
function useScrollStop(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const body = ref.current!;
    const observer = new ResizeObserver(() => {
      if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
      else body.removeAttribute('tabindex');
    });
    observer.observe(body);
    return () => observer.disconnect();
  }, [ref]);
}

/** A modal made of plain elements, since a frame may forbid native dialogs. It is open while it is rendered. */
export function Dialog({ title, onClose, wide, children, actions }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useModal(dialog, onClose);
  useScrollStop(body);
  return (
    <div class="dialog-backdrop">
      <div
        ref={dialog}
        class={wide ? 'dialog wide' : 'dialog'}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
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
        <div ref={body} class="dialog-body">
          {children}
        </div>
        {actions && <div class="dialog-actions">{actions}</div>}
      </div>
    </div>
  );
}
