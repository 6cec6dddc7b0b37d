/** What the controls of one form share. */
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem } from '../draft/board';
import type { Draft, Path, Thing } from '../draft/draft';
import type { Made } from '../references/lists';
import type { Control } from './fields';

/** The draft that the forms show, which is the level's own or one variant's, and the way to change it. */
export interface Sheet {
  draft: Draft;
  /** The level itself, while a variant is being edited. */
  level: Draft | undefined;
  problems: Problem[];
  change: (what: string, edit: (draft: Draft) => Draft, mergeKey?: string) => void;
  select: (thing: Thing | undefined, field?: Path) => void;
  /** Adds a thing and opens its form. */
  make: (what: string, maker: (draft: Draft) => Made) => void;
}

export interface Form extends Sheet {
  problemsAt: Map<Control, Problem[]>;
  /** The control that is waiting for the focus. */
  wanted: Control | undefined;
  set: (control: Control, value: unknown, merge?: boolean) => void;
  /** Gives the focus to the control at a place, once it is drawn. */
  ask: (path: Path) => void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = useContext(FormContext);
  if (!form) throw new Error('A field was drawn outside a form.');
  return form;
}
