import type { JSX } from 'preact';
import type { GameProps } from '../../../kit/ports';

export function FactoryGame({ path }: GameProps): JSX.Element {
  return <h1>{['Factory', ...path].join(' / ')}</h1>;
}
