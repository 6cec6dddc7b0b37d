import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { say } from '../../../../kit/widgets/say';
import { findTerms } from './find-terms';
import type { Term } from './glossary';
import { reviseTabStops } from './tab-stops';
import { hideTip, showTip } from './tip';
import './terms.css';

function Marked({ text, term }: { text: string; term: Term }): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = ref.current!;
    reviseTabStops();
    return () => {
      hideTip(element);
      reviseTabStops();
    };
  }, [term]);
  const show = (): void => showTip(ref.current!, term);
  const hide = (): void => hideTip(ref.current!);
  /** The tip comes with the focus, but is only spoken when asked for. */
  function explain(): void {
    show();
    say(`${term.name}: ${term.meaning}`);
  }
  function onKeyDown(event: KeyboardEvent): void {
    // Space is left to pause a run, unless the term is a button.
    if (event.key !== 'Enter' && !(event.key === ' ' && ref.current!.matches('[role=button]:focus-visible'))) return;
    event.preventDefault();
    explain();
  }
  function onClick(event: MouseEvent): void {
    // A label would pass the focus on to its field, and the tip would go at once.
    if (ref.current!.closest('label')) event.preventDefault();
    if (document.activeElement === ref.current || ref.current!.matches('[role=button]')) explain();
  }
  return (
    <span
      ref={ref}
      class="term"
      data-term={term.name}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && showTip(ref.current!, term, true)}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocus={show}
      onBlur={hide}
    >
      {text}
    </span>
  );
}

/** Plain text in which each term of the trade explains itself on hover, focus or a tap. */
export function Explained({ text }: { text: string }): JSX.Element {
  const pieces = useMemo(() => findTerms(text), [text]);
  return (
    <span>
      {pieces.map((piece, index) =>
        piece.term ? <Marked key={index} text={piece.text} term={piece.term} /> : piece.text,
      )}
    </span>
  );
}
