export type DecimalMark = '.' | ',';

/** The mark that a cell shows beyond doubt. "1,250" shows none, since its comma may count thousands. */
export function markIn(cell: string): DecimalMark | undefined {
  if (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(cell)) return undefined;
  const mark = /^-?\d*([.,])\d+\s?%?$/.exec(cell)?.[1];
  return mark === '.' || mark === ',' ? mark : undefined;
}

/** The mark that most of these cells show, if any does. */
export function commonMark(cells: string[]): DecimalMark | undefined {
  const marks = cells.map(markIn);
  const commas = marks.filter((mark) => mark === ',').length;
  const points = marks.filter((mark) => mark === '.').length;
  if (commas === points) return undefined;
  return commas > points ? ',' : '.';
}

/** A number that an LMS wrote: "10", "7,50", "1,000.00" or "1.000,00". Its last mark is the decimal one. */
export function numberIn(cell: string): number | undefined {
  if (!/^-?\d[\d.,]{0,30}$/.test(cell)) return undefined;
  return Number(cell.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'));
}

/** A score as `fillGradebook` takes it, to two decimal places at most. */
export function scoreText(score: number): string {
  return String(Number(score.toFixed(2)));
}

/** A column's maximum, as typed. `undefined` for none, and NaN for what is no number above zero. */
export function maximumIn(typed: string): number | undefined {
  if (typed.trim() === '') return undefined;
  return (/^\d{1,6}([.,]\d{1,2})?$/.test(typed.trim()) && Number(typed.replace(',', '.'))) || NaN;
}
