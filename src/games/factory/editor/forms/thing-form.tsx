import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { takeFocus } from '../../../../kit/focus';
import type { Problem } from '../draft/board';
import { pathOf, sameThing, thingAt, type Path, type Thing } from '../draft/draft';
import { startsWith } from '../references/lists';
import { nameOf } from '../references/names';
import { FormContext, type Form, type Sheet } from './context';
import { FieldList } from './controls/field-list';
import { ProblemNotes } from './controls/remarks';
import { controlAt, controlsIn, written, type Control } from './fields';
import { formOf } from './form-of';
import { Related } from './related';

interface ThingFormProps {
  sheet: Sheet;
  thing: Thing;
  /** The place whose control is waiting for the focus. */
  asked: Path | undefined;
}

/** What takes the focus within a field, the likeliest first. */
const CONTROLS = ['[type=radio]:checked', 'input, textarea', 'select', 'button'];

export function ThingForm({ sheet, thing, asked }: ThingFormProps): JSX.Element {
  const { draft, level, problems, change, select } = sheet;
  const fields = useMemo(() => formOf(draft, thing), [draft, thing]);
  const controls = controlsIn(fields);
  const controlFor = (path: Path): Control | undefined =>
    startsWith(pathOf(thing), path) && thing.list !== 'entrance' ? undefined : controlAt(controls, path);

  const problemsAt = new Map<Control, Problem[]>();
  const general: Problem[] = [];
  for (const problem of problems) {
    const isOwn = sameThing(thingAt(problem.path), thing);
    const control = controlFor(problem.path);
    if (control && (isOwn || startsWith(problem.path, control.path))) {
      problemsAt.set(control, [...(problemsAt.get(control) ?? []), problem]);
    } else if (isOwn) general.push(problem);
  }

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!asked) return;
    const marked = box.current!.querySelector('[data-wanted]');
    const found = (marked ? CONTROLS : CONTROLS.slice(1)).map((kind) =>
      (marked ?? box.current!).querySelector<HTMLElement>(kind),
    );
    const control = found.find(Boolean);
    takeFocus(control);
    if (control instanceof HTMLInputElement) control.select();
    select(thing);
  }, [asked]);

  const form: Form = {
    ...sheet,
    problemsAt,
    wanted: asked && controlFor(asked),
    ask: (path) => select(thing, path),
    set(control, value, merge) {
      // A variant gives a thing another name, but it is still the same thing.
      const write = level && control.kind === 'text' ? { ...control, write: undefined } : control;
      const what = `Change “${control.label}” of ${nameOf(draft, thing)}`;
      change(what, (before) => written(before, write, value), merge ? JSON.stringify(control.path) : undefined);
    },
  };
  // What happens at a station matters more than its figures. Elsewhere the links come before the first fold.
  const fold = fields.findIndex(({ kind }) => kind === 'fold');
  const split = thing.list === 'stations' ? 1 : fold < 0 ? fields.length : fold;
  return (
    <FormContext.Provider value={form}>
      <ProblemNotes problems={general} />
      <div ref={box}>
        <FieldList fields={fields.slice(0, split)} />
        {'index' in thing && fields.length > 0 && <Related sheet={sheet} thing={thing} />}
        <FieldList fields={fields.slice(split)} />
      </div>
    </FormContext.Provider>
  );
}
