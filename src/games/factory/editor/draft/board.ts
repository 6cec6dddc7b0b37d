/** One open draft, with what is selected in it, what is wrong with it, and the steps that can be undone. */
import { BehaviorSubject, debounceTime, skip } from 'rxjs';
import type { Problem } from '../problems/problems';
import { pathOf, sameThing, valueAt, type Draft, type Path, type Thing } from './draft';

export type { Problem };

export interface Origin {
  kind: 'empty' | 'template' | 'built-in' | 'file';
  /** The template's id, or the id of the level that was copied. */
  id?: string;
}

/** The names of the steps that Undo and Redo would take. */
export interface NextSteps {
  undo: string | undefined;
  redo: string | undefined;
}

export interface DrawingBoard {
  readonly draft$: BehaviorSubject<Draft>;
  readonly selected$: BehaviorSubject<Thing | undefined>;
  /** A field that is waiting for the focus. Whoever gives it the focus sends `undefined`. */
  readonly field$: BehaviorSubject<Path | undefined>;
  /** Found a moment after each change. */
  readonly problems$: BehaviorSubject<Problem[]>;
  readonly steps$: BehaviorSubject<NextSteps>;
  readonly origin: Origin;
  /** One undo step, named as "Move the saw shop" is. Changes in a row with one `mergeKey` make a single step. */
  change(what: string, edit: (draft: Draft) => Draft, mergeKey?: string): void;
  /** With a field, its control gets the focus. */
  select(thing: Thing | undefined, field?: Path): void;
  undo(): void;
  redo(): void;
}

interface Step {
  what: string;
  draft: Draft;
  selected: Thing | undefined;
}

const MOST_STEPS = 200;
const CHECK_AFTER_MS = 200;

export function createBoard(first: Draft, origin: Origin, problemsOf: (draft: Draft) => Problem[]): DrawingBoard {
  const draft$ = new BehaviorSubject(first);
  const selected$ = new BehaviorSubject<Thing | undefined>(undefined);
  const field$ = new BehaviorSubject<Path | undefined>(undefined);
  const problems$ = new BehaviorSubject(problemsOf(first));
  const steps$ = new BehaviorSubject<NextSteps>({ undo: undefined, redo: undefined });
  const done: Step[] = [];
  const undone: Step[] = [];
  let merging: string | undefined;
  draft$.pipe(skip(1), debounceTime(CHECK_AFTER_MS)).subscribe((draft) => problems$.next(problemsOf(draft)));

  const asItIs = (what: string): Step => ({ what, draft: draft$.value, selected: selected$.value });

  /** Nobody is ever shown a selection that the draft lacks. */
  function show(draft: Draft, selected: Thing | undefined): void {
    const exists = (thing: Thing | undefined): boolean =>
      !thing || !('index' in thing) || valueAt(draft, pathOf(thing)) !== undefined;
    if (!exists(selected$.value)) selected$.next(undefined);
    draft$.next(draft);
    if (exists(selected) && !sameThing(selected, selected$.value)) selected$.next(selected);
    steps$.next({ undo: done.at(-1)?.what, redo: undone.at(-1)?.what });
  }

  function travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(asItIs(step.what));
    merging = undefined;
    show(step.draft, step.selected);
  }

  return {
    draft$,
    selected$,
    field$,
    problems$,
    steps$,
    origin,
    change(what, edit, mergeKey) {
      const draft = edit(draft$.value);
      if (draft === draft$.value) return;
      if (mergeKey === undefined || mergeKey !== merging) done.push(asItIs(what));
      if (done.length > MOST_STEPS) done.shift();
      merging = mergeKey;
      undone.length = 0;
      show(draft, selected$.value);
    },
    select(thing, field) {
      if (!sameThing(thing, selected$.value)) {
        merging = undefined;
        selected$.next(thing);
      }
      field$.next(field);
    },
    undo: () => travel(done, undone),
    redo: () => travel(undone, done),
  };
}
