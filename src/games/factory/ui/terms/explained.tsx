import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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
  function onClick(event: MouseEvent): void {
    // A label would pass the focus on to its field, and the tip would go at once.
    if (ref.current!.closest('label')) event.preventDefault();
    if (document.activeElement === ref.current) show();
  }
  return (
    <span
      ref={ref}
      class="term"
      data-term={term.name}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && showTip(ref.current!, term, true)}
      onClick={onClick}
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
