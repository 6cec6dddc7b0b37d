import type { JSX } from 'preact';
import { Explained } from './explained';

export interface PairsProps {
  pairs: readonly (readonly [name: string, value: string])[];
  /** The list's class. */
  look: string;
}

/** Names and their values, with any term of the trade in a name explained. */
export function Pairs({ pairs, look }: PairsProps): JSX.Element {
  return (
    <dl class={look}>
      {pairs.map(([name, value], row) => (
        <div key={row}>
          <dt>
            <Explained text={name} />
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
