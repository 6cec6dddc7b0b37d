import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../../cloud/errors';

export interface Action {
  busy: boolean;
  problem: string;
  /** What the work resolved to. */
  outcome: string;
  /** Does nothing while earlier work is under way. */
  run: (work: () => Promise<string | void>) => void;
}

export function useAction(): Action {
  const idle = { busy: false, problem: '', outcome: '' };
  const [state, setState] = useState(idle);
  const busy = useRef(false);
  async function run(work: () => Promise<string | void>): Promise<void> {
    busy.current = true;
    setState({ ...idle, busy: true });
    try {
      setState({ ...idle, outcome: (await work()) ?? '' });
    } catch (error) {
      setState({ ...idle, problem: explain(error) });
    }
    busy.current = false;
  }
  return { ...state, run: (work) => void (busy.current || run(work)) };
}

/** `asked` is false for work that began by itself, which must not scroll the page. */
export function Outcome({
  action: { busy, problem, outcome },
  asked = true,
}: {
  action: Action;
  asked?: boolean;
}): JSX.Element {
  const end = useRef<HTMLParagraphElement>(null);
  // Enter may have been pressed in a field far above.
  useLayoutEffect(() => {
    if (asked && (problem || outcome)) end.current?.scrollIntoView({ block: 'nearest' });
  }, [asked, problem, outcome]);
  return (
    <>
      {problem && (
        <p class="shell-problem" role="alert">
          {problem}
        </p>
      )}
      <p ref={end} class={outcome ? 'account-outcome good' : 'account-outcome'} role="status">
        {busy ? 'One moment…' : outcome}
      </p>
    </>
  );
}

interface FormProps {
  /** The words of its button. */
  verb: string;
  danger?: boolean;
  /** Resolves to what is to be said, if anything. */
  onSubmit: () => Promise<string | void>;
  /** Beside the button. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that finishes loading under the dialog takes the focus, and would take the rest of the typing too. */
function holdFocus({ target, relatedTarget }: FocusEvent): void {
  if (!(target instanceof HTMLInputElement) || !(relatedTarget instanceof Element)) return;
  if (!target.closest('[aria-modal]') || relatedTarget.closest('[aria-modal]')) return;
  // By then, a dialog that was closing has gone.
  queueMicrotask(() => target.isConnected && target.focus({ preventScroll: true }));
}

/** A form only so that password managers know it. It is never submitted, since a frame may forbid that. */
export function Form({ verb, danger, onSubmit, beside, children }: FormProps): JSX.Element {
  const action = useAction();
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    if (!event.repeat) action.run(onSubmit);
  }
  return (
    <form
      class="account-form"
      noValidate
      onKeyDown={onKeyDown}
      onFocusOut={holdFocus}
      onSubmit={(event) => event.preventDefault()}
    >
      {children}
      <div>
        <div class="shell-row account-buttons">
          <button
            type="button"
            class={danger ? 'button danger' : 'button primary'}
            aria-disabled={action.busy}
            onClick={() => action.run(onSubmit)}
          >
            {verb}
          </button>
          {beside}
        </div>
        <Outcome action={action} />
      </div>
    </form>
  );
}
