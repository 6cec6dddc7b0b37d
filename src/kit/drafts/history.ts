/** An open draft, what is selected in it, and the steps that can be undone. */
import { BehaviorSubject } from 'rxjs';

/** The names of the steps that Undo and Redo would take. */
export interface NextSteps {
  undo: string | undefined;
  redo: string | undefined;
}

export interface Undoing {
  readonly steps$: BehaviorSubject<NextSteps>;
  undo(): void;
  redo(): void;
}

export interface Editing<Draft> {
  readonly draft$: BehaviorSubject<Draft>;
  /** One undo step, named as "Move the saw shop" is. Changes in a row with one `mergeKey` make a single step. */
  change(what: string, edit: (draft: Draft) => Draft, mergeKey?: string): void;
}

export interface History<Draft, Thing> extends Editing<Draft>, Undoing {
  readonly selected$: BehaviorSubject<Thing | undefined>;
  select(thing: Thing | undefined): void;
}

export interface Things<Draft, Thing> {
  exists: (draft: Draft, thing: Thing) => boolean;
  same: (a: Thing | undefined, b: Thing | undefined) => boolean;
}

const MOST_STEPS = 200;

export function createHistory<Draft, Thing>(first: Draft, things: Things<Draft, Thing>): History<Draft, Thing> {
  interface Step {
    what: string;
    draft: Draft;
    selected: Thing | undefined;
  }
  const draft$ = new BehaviorSubject(first);
  const selected$ = new BehaviorSubject<Thing | undefined>(undefined);
  const steps$ = new BehaviorSubject<NextSteps>({ undo: undefined, redo: undefined });
  const done: Step[] = [];
  const undone: Step[] = [];
  let merging: string | undefined;

  const asItIs = (what: string): Step => ({ what, draft: draft$.value, selected: selected$.value });

  /** Nobody is ever shown a selection that the draft lacks. */
  function show(draft: Draft, selected: Thing | undefined): void {
    const exists = (thing: Thing | undefined): boolean => !thing || things.exists(draft, thing);
    if (!exists(selected$.value)) selected$.next(undefined);
    draft$.next(draft);
    if (exists(selected) && !things.same(selected, selected$.value)) selected$.next(selected);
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
    steps$,
    change(what, edit, mergeKey) {
      const draft = edit(draft$.value);
      if (draft === draft$.value) return;
      if (mergeKey === undefined || mergeKey !== merging) done.push(asItIs(what));
      if (done.length > MOST_STEPS) done.shift();
      merging = mergeKey;
      undone.length = 0;
      show(draft, selected$.value);
    },
    select(thing) {
      if (things.same(thing, selected$.value)) return;
      merging = undefined;
      selected$.next(thing);
    },
    undo: () => travel(done, undone),
    redo: () => travel(undone, done),
  };
}
