import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../widgets/confirm';
import type { ClassLevel } from './port';
import './share.css';

/** The rules let nobody but the teacher be named as one. */
export function byline({ author: { name, teacher }, mine }: ClassLevel): string {
  return mine ? 'Shared by you' : teacher ? `From your teacher, ${name}` : `By ${name}`;
}

export interface RemovalProps {
  level: ClassLevel;
  class: string;
  onRemove: () => void;
}

/** The button by which an author takes a level back from a class, or its teacher removes one. */
export function Removal({ level: { title, mine }, class: style, onRemove }: RemovalProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const verb = mine ? 'Take back' : 'Remove';
  return (
    <>
      <button type="button" class={style} aria-label={`${verb} ${title}`} onClick={() => setAsking(true)}>
        {verb}
      </button>
      {asking && (
        <Confirm
          title={`${verb} “${title}”?`}
          action={mine ? 'Take it back' : 'Remove it'}
          onConfirm={onRemove}
          onClose={() => setAsking(false)}
        >
          <p>
            It leaves each classmate’s list when they next fetch the class’s levels. Whoever has played it keeps their
            attempts, and an assignment keeps its own copy.
          </p>
        </Confirm>
      )}
    </>
  );
}
