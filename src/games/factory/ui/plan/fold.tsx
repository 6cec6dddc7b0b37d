import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import type { PlanStep } from '../../analysis/advice';

export type Section = PlanStep | 'briefing' | 'fixed';
export type OnOpen = (section: Section | undefined) => void;

interface FoldProps {
  id: Section;
  mark: ComponentChildren;
  title: string;
  note?: string;
  open: boolean;
  onOpen: OnOpen;
  children: ComponentChildren;
}

export function Fold({ id, mark, title, note, open, onOpen, children }: FoldProps): JSX.Element {
  return (
    <section class="fold" data-section={id}>
      <h2>
        <button type="button" aria-expanded={open} onClick={() => onOpen(open ? undefined : id)}>
          {mark}
          <span class="fold-title">
            {title}
            {note !== undefined && <small>{note}</small>}
          </span>
          <Icon name={open ? 'up' : 'down'} />
        </button>
      </h2>
      {open && children}
    </section>
  );
}
