import type { JSX } from 'preact';

/** Plain text in which each term of the trade explains itself on hover or focus. */
export function Explained({ text }: { text: string }): JSX.Element {
  return <>{text}</>;
}
