import type { JSX } from 'preact';

export function Accessibility(): JSX.Element | null {
  return null;
}
