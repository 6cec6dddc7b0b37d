import type { JSX } from 'preact';
import type { Services } from '../services';

export function LmsStatus(_props: { services: Services }): JSX.Element | null {
  return null;
}
