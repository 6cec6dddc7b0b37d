import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Typing {
  /** Why what was typed has not been taken. It stays in its box to be mended. */
  problem: string | undefined;
  /** For each box, by its position. */
  box: (index: number) => JSX.IntrinsicElements['input'];
}

/** Boxes whose texts are taken together, on Enter or on leaving one. `take` says why it cannot. */
export function useTyping(shown: string[], take: (texts: string[]) => string | undefined): Typing {
  const [typed, setTyped] = useState<string[]>();
  const [problem, setProblem] = useState<string>();
  const untaken = useRef<string[] | undefined>(undefined);
  const typedIn = useRef<Element | undefined>(undefined);
  const held = useRef(false);

  function forget(): void {
    untaken.current = undefined;
    setTyped(undefined);
    setProblem(undefined);
  }

  function settle(): void {
    const texts = untaken.current;
    if (!texts) return;
    untaken.current = undefined;
    const refusal = texts.every((text, index) => text === shown[index]) ? undefined : take(texts);
    if (refusal === undefined) forget();
    else setProblem(refusal);
  }

  useLayoutEffect(forget, [JSON.stringify(shown)]);
  useLayoutEffect(() => {
    if (!typed) return undefined;
    // A press on the floor takes the form away before its box has lost the focus, so it settles at once. One within the
    // forms waits for its release, or a message that came or went would move the button from under the pointer.
    function pressed({ target }: Event): void {
      held.current = target instanceof Element && target.matches('.forms :not(select)');
      if (!held.current) settle();
    }
    function released(): void {
      held.current = false;
      if (document.activeElement !== typedIn.current) settle();
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('pointerdown', pressed, options);
    for (const name of ['mouseup', 'pointercancel']) document.addEventListener(name, released, options);
    return () => listening.abort();
  });

  const box: Typing['box'] = (index) => ({
    type: 'text',
    autocomplete: 'off',
    value: (typed ?? shown)[index],
    'aria-invalid': problem !== undefined,
    onInput({ currentTarget }) {
      untaken.current = (untaken.current ?? typed ?? shown).map((text, at) =>
        at === index ? currentTarget.value : text,
      );
      setTyped(untaken.current);
      typedIn.current = currentTarget;
      held.current = false;
    },
    onBlur() {
      if (!held.current) settle();
    },
    onKeyDown(event) {
      if (event.key === 'Enter') settle();
      if (event.key !== 'Escape' || !typed) return;
      event.preventDefault();
      forget();
    },
  });
  return { problem, box };
}
