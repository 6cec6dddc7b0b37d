import type { JSX } from 'preact';
import type { Services } from '../services';

export function AccountPage(_props: { services: Services }): JSX.Element | null {
  return null;
}
