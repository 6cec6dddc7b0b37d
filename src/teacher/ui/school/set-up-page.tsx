import type { JSX } from 'preact';
import type { SchoolProps } from '../../ports';

export function SetUpPage(_props: SchoolProps): JSX.Element | null {
  return null;
}
