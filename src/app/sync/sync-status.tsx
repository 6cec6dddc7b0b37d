import type { JSX } from 'preact';
import type { Services } from '../services';

export function SyncStatus(_props: { services: Services }): JSX.Element | null {
  return null;
}
