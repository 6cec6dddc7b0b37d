/** Between a number in the draft and the text in its box. */
import { valueAt, type Draft } from '../draft/draft';
import type { NumberField, RandomField } from './fields';
import { mayBeLeftOut, refusalAt } from './shape';
import { readFigure, readMinutes, tidied } from './typed';

export type Entered<T> = { value: T | undefined; problem?: undefined } | { value?: undefined; problem: string };

const isShare = (unit: string): boolean => unit.startsWith('%');

export function figureText(value: unknown, unit: string): string {
  return typeof value === 'number' ? String(tidied(isShare(unit) ? 100 * value : value)) : '';
}

export function readInUnit(text: string, unit: string): Entered<number> {
  const { value, problem } = unit === 'min' ? readMinutes(text) : readFigure(text, isShare(unit) ? '%' : unit);
  if (problem !== undefined) return { problem };
  return { value: value === null ? undefined : tidied(isShare(unit) ? value / 100 : value) };
}

export function numberText(draft: Draft, { path, unit }: NumberField): string {
  return figureText(valueAt(draft, path), unit);
}

export function readNumber(draft: Draft, field: NumberField | RandomField, text: string): Entered<number> {
  const { path, unit, blank } = field;
  const entered = readInUnit(text, unit);
  if (entered.problem !== undefined) return entered;
  if (entered.value === undefined) {
    return blank !== undefined || mayBeLeftOut(draft, path) ? entered : { problem: 'This needs a number.' };
  }
  const refusal = refusalAt(draft, path, entered.value);
  if (refusal === undefined) return entered;
  // The format speaks of shares, and the box of percentages.
  const range = isShare(unit) && /from (\d[\d.]*) to ([\d.]*\d)/.exec(refusal)?.slice(1);
  if (!range) return { problem: `${text.trim()} ${refusal}` };
  return { problem: `Type a percentage from ${range.map((share) => figureText(Number(share), unit)).join(' to ')}.` };
}
