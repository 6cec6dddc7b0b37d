/** A form as plain data: which fields it has, in whose words, and what follows from changing each. */
import type { Solid } from '../../../../kit/art/solids';
import { withValue, type Draft, type Path } from '../draft/draft';
import { startsWith } from '../references/lists';

interface Labelled {
  path: Path;
  label: string;
  help?: string;
  /** Given a new value, if there is more to do than to put it at `path`. */
  write?: (draft: Draft, value: unknown) => Draft;
}

export interface TextField extends Labelled {
  kind: 'text';
  long?: boolean;
  /** What the game shows when it is left out. */
  implied?: string;
  /** Why a text cannot be taken. */
  refuse?: (text: string) => string | undefined;
  /** No variant can change it. */
  fixed?: boolean;
}

export interface NumberField extends Labelled {
  kind: 'number';
  /** `min` reads other units of time too, and one that starts with `%` is stored as a share. */
  unit: string;
  /** What leaving it empty means, where the format has no default to show. */
  blank?: string;
}

export interface RandomField extends Omit<NumberField, 'kind'> {
  kind: 'random';
}

export interface Option {
  value: string | number;
  label: string;
  picture?: () => Solid[];
}

export interface ChoiceField extends Labelled {
  kind: 'choice';
  options: Option[];
  /** The words for leaving it out, if it can be. */
  blank?: string;
  /** What the game takes when it is left out. */
  implied?: string | number;
}

/** A list of any of the options. */
export interface TicksField extends Labelled {
  kind: 'ticks';
  options: Option[];
}

/** Something that is there or not, with fields of its own while it is. */
export interface SwitchField extends Labelled {
  kind: 'switch';
  start: unknown;
  fields: Field[];
}

export interface RowsField extends Labelled {
  kind: 'rows';
  noun: string;
  /** A new row, if one can be added. */
  start: unknown;
  /** Their order matters. */
  ordered?: boolean;
  rows: Field[][];
}

/** Units of each of some parts. */
export interface AmountsField extends Labelled {
  kind: 'amounts';
  /** The parts that it does not have yet. */
  options: Option[];
  start: number;
  fields: NumberField[];
}

/** Fields under a heading. A `line` sets them side by side, and a `fold` hides them until they are asked for. */
export interface Group {
  kind: 'section' | 'line' | 'fold';
  label: string;
  help?: string;
  fields: Field[];
}

export type Control =
  TextField | NumberField | RandomField | ChoiceField | TicksField | SwitchField | RowsField | AmountsField;
export type Field = Control | Group;

type Extras<Each extends Control> = Partial<Omit<Each, 'kind' | 'path' | 'label'>>;

export function text(path: Path, label: string, extras?: Extras<TextField>): TextField {
  return { kind: 'text', path, label, ...extras };
}

export function number(path: Path, label: string, unit: string, extras?: Extras<NumberField>): NumberField {
  return { kind: 'number', path, label, unit, ...extras };
}

export function random(path: Path, label: string, unit: string, extras?: Extras<RandomField>): RandomField {
  return { kind: 'random', path, label, unit, ...extras };
}

export function choice(path: Path, label: string, options: Option[], extras?: Extras<ChoiceField>): ChoiceField {
  return { kind: 'choice', path, label, options, ...extras };
}

export function group(kind: Group['kind'], label: string, fields: Field[], help?: string): Group {
  return { kind, label, fields, help };
}

/** Every control, those within others included, in the order of the form. */
export function controlsIn(fields: Field[]): Control[] {
  return fields.flatMap((field) => {
    const inner = controlsIn('rows' in field ? field.rows.flat() : 'fields' in field ? field.fields : []);
    return 'path' in field ? [field, ...inner] : inner;
  });
}

/** The control that is nearest to a place: one at it, the first inside it, or else the smallest around it. */
export function controlAt(controls: Control[], path: Path): Control | undefined {
  const around = controls.filter((control) => startsWith(path, control.path));
  const smallest = around.sort((a, b) => b.path.length - a.path.length).at(0);
  if (smallest?.path.length === path.length) return smallest;
  return controls.find((control) => startsWith(control.path, path)) ?? smallest;
}

export function written(draft: Draft, control: Control, value: unknown): Draft {
  return control.write ? control.write(draft, value) : withValue(draft, control.path, value);
}
