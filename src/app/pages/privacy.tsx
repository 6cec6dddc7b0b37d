import type { JSX } from 'preact';

export function Privacy(): JSX.Element | null {
  return null;
}
