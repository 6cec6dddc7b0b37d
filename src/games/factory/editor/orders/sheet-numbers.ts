import { readFigure } from '../forms/typed';

const DECIMAL_COMMA = /\d,(\d{1,2}|\d{4,})(?![\d.,])|(^|[^\d.,])0,\d|\d\.\d{3},\d/;
const DECIMAL_POINT = /\d\.(\d{1,2}|\d{4,})(?![\d.,])|(^|[^\d.,])0\.\d|\d,\d{3}\.\d/;
/** "1,200" and "1.200" are each twelve hundred somewhere, and one and a fifth somewhere else. */
const EITHER = /(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,])/;

/**
 * Reads one sheet's numbers, whose other cells say which mark is the decimal one. With no such sign a comma groups
 * thousands, as everywhere in the game, unless semicolons part the columns.
 */
export function numberReader(cells: string[], delimiter: string): typeof readFigure {
  const [commas, points] = [DECIMAL_COMMA, DECIMAL_POINT].map((mark) => cells.some((cell) => mark.test(cell)));
  const decimal = commas === points ? (delimiter === ',' ? '.' : undefined) : commas ? ',' : '.';
  return (text, unit) => {
    const [digits, mark] = EITHER.exec(text) ?? [];
    if (digits === undefined) return readFigure(text, unit);
    const [grouped, fraction] = [digits.replace(mark, ''), String(Number(digits.replace(',', '.')))];
    if (decimal === undefined && (mark === '.' || delimiter === ';')) {
      return { problem: `It could be ${grouped} or ${fraction}. Write one of those.` };
    }
    return readFigure(text.replace(digits, mark === decimal ? fraction : grouped), unit);
  };
}
