import type { JSX } from 'preact';
import type { SchoolProps } from '../ports';

export interface HomeworkProps extends SchoolProps {
  user: { id: string; name: string; guest: boolean; change: () => Promise<void> };
}

export function HomeworkScreen(_: HomeworkProps): JSX.Element {
  return <h1>Homework</h1>;
}
