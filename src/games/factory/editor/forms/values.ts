/** Between a text or a choice in the draft and its control, and a value in a few words. */
import { counted, money } from '../../../../kit/format';
import type { Dist } from '../../model/dist';
import { valueAt, type Draft } from '../draft/draft';
import type { ChoiceField, Control, TextField } from './fields';
import { figureText } from './figures';
import { defaultAt, mayBeLeftOut } from './shape';
import { spreadOf, spreadTexts } from './spreads';

export function shownText(draft: Draft, { path, implied = '' }: TextField): string {
  return (valueAt(draft, path) as string | undefined) ?? implied;
}

export function readText(draft: Draft, { path }: TextField, text: string): string | undefined {
  return text === '' && mayBeLeftOut(draft, path) ? undefined : text;
}

/** The position of what is chosen among the options, or -1. */
export function chosenIn(draft: Draft, { path, options, implied }: ChoiceField): number {
  const chosen = valueAt(draft, path) ?? implied;
  return options.findIndex(({ value }) => value === chosen);
}

const LONGEST_QUOTE = 40;

export function valueWords(draft: Draft, control: Control): string {
  const value = valueAt(draft, control.path) ?? defaultAt(draft, control.path);
  if (value === undefined) return 'none';
  if (control.kind === 'choice') return control.options[chosenIn(draft, control)]?.label ?? 'another';
  if (typeof value === 'string')
    return `“${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}”`;
  if (control.kind === 'number' || control.kind === 'random') {
    const { unit } = control;
    const spread = spreadOf(value as Dist);
    const figures = spread === 'fixed' ? figureText(value, unit) : `${spread} ${spreadTexts(value as Dist).join(', ')}`;
    if (unit.startsWith('$') && typeof value === 'number') return money(value) + unit.slice(1);
    return `${figures} ${value === 1 ? unit.replace(/s$/, '') : unit}`.replace(' %', '%').trim();
  }
  return Array.isArray(value) ? counted(value.length, 'entry', 'entries') : 'yes';
}
