import type { ComponentChildren, JSX } from 'preact';

export interface ShelfProps {
  title: string;
  /** Goes beside the title. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A titled part of the level list. */
export function Shelf({ title, beside, children }: ShelfProps): JSX.Element {
  return (
    <section class="level-shelf" aria-label={title}>
      <div class="level-shelf-head">
        <h2>{title}</h2>
        {beside}
      </div>
      {children}
    </section>
  );
}
