/** Which column of a spreadsheet is which field of a series of orders. */
import { timeUnitOf, type TimeUnit } from '../forms/typed';

export const COLUMN_NAMES = {
  part: 'Part',
  quantity: 'Quantity',
  at: 'Arrives at',
  dueIn: 'Due in',
  count: 'Number of orders',
  every: 'Every',
  grace: 'Grace',
  lateCostPerHour: 'Late cost an hour',
  penalty: 'Penalty',
  dueAt: 'Due at',
};
export type ColumnName = keyof typeof COLUMN_NAMES;

export interface Column {
  name: ColumnName;
  /** What a bare number counts, if it is a time. */
  unit?: TimeUnit;
}

/** The first that fits wins, so "late cost" is no time and "due in" is no date. */
const HEADINGS: [ColumnName, RegExp][] = [
  ['lateCostPerHour', /\blate(ness)? (cost|fee|charge|penalty)|\bcost of (lateness|delay)/],
  ['penalty', /\bpenalt(y|ies)\b/],
  ['grace', /\bgrace\b|\bwaits?\b/],
  ['count', /^(count|repeats?|orders|(number|no|num) of orders|order count)$/],
  ['every', /\b(every|interval|between|gap|period)\b/],
  ['dueIn', /\b(due in|due after|due within|duein|allowed|lead ?time)\b/],
  ['dueAt', /\b(due|deadline)\b/],
  ['quantity', /\b(quantity|qty|units|amount|demand|size|pieces|pcs)\b/],
  ['part', /^(part|product|item|sku|article|goods)s?( (name|id|ordered))?$/],
  ['at', /\b(at|arriv\w*|placed|ordered|start\w*|first|time|when|release\w*|date)\b/],
];

export function columnOf(heading: string): Column | undefined {
  const words =
    heading
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const unit = words.map(timeUnitOf).find(Boolean);
  const name = HEADINGS.find(([, pattern]) => pattern.test(words.join(' ')))?.[0];
  // A column headed "Day" or "Week" says when the orders come.
  if (name === undefined) return unit && words.length === 1 ? { name: 'at', unit } : undefined;
  return { name, unit };
}

/** Rows with no headings have these, in this order. */
export const USUAL_COLUMNS = (Object.keys(COLUMN_NAMES) as ColumnName[]).filter((name) => name !== 'dueAt');
