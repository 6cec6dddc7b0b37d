/** One open draft, with what is selected in it, what is wrong with it, and the steps that can be undone. */
import { BehaviorSubject, debounceTime, skip } from 'rxjs';
import { createHistory, type History } from '../../../../kit/drafts/history';
import type { Problem } from '../problems/problems';
import { pathOf, sameThing, valueAt, type Draft, type Path, type Thing } from './draft';

export type { Problem };

export interface Origin {
  kind: 'empty' | 'template' | 'built-in' | 'file';
  /** The template's id, or the id of the level that was copied. */
  id?: string;
}

export interface DrawingBoard extends History<Draft, Thing> {
  /** A field that is waiting for the focus. Whoever gives it the focus sends `undefined`. */
  readonly field$: BehaviorSubject<Path | undefined>;
  /** Found a moment after each change. */
  readonly problems$: BehaviorSubject<Problem[]>;
  readonly origin: Origin;
  /** With a field, its control gets the focus. */
  select(thing: Thing | undefined, field?: Path): void;
}

const CHECK_AFTER_MS = 200;

export function createBoard(first: Draft, origin: Origin, problemsOf: (draft: Draft) => Problem[]): DrawingBoard {
  const history = createHistory<Draft, Thing>(first, {
    exists: (draft, thing) => !('index' in thing) || valueAt(draft, pathOf(thing)) !== undefined,
    same: sameThing,
  });
  const field$ = new BehaviorSubject<Path | undefined>(undefined);
  const problems$ = new BehaviorSubject(problemsOf(first));
  history.draft$.pipe(skip(1), debounceTime(CHECK_AFTER_MS)).subscribe((draft) => problems$.next(problemsOf(draft)));
  return {
    ...history,
    field$,
    problems$,
    origin,
    select(thing, field) {
      history.select(thing);
      field$.next(field);
    },
  };
}
