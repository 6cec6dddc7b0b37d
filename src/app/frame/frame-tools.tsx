import type { JSX } from 'preact';
import type { Services } from '../services';

export function FrameTools(_props: { services: Services }): JSX.Element | null {
  return null;
}
