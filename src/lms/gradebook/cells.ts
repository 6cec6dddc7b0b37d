/** Splits a row of separated text. Papa Parse cannot say where a cell lies in the file, which filling one needs. */

export interface Cell {
  /** Without its quotes, or the spaces around it. */
  value: string;
  start: number;
  end: number;
  quoted: boolean;
}

export interface ScannedRow {
  cells: Cell[];
  /** Where the next row starts. */
  next: number;
  /** A cell opens with a quotation mark that does not close at its end. */
  broken: boolean;
}

/** Where a quoted cell that starts at `start` ends, or `undefined` if it never closes. */
function closingOf(text: string, start: number): number | undefined {
  let quote = text.indexOf('"', start + 1);
  while (quote >= 0 && text[quote + 1] === '"') quote = text.indexOf('"', quote + 2);
  return quote < 0 ? undefined : quote + 1;
}

export function scanRow(text: string, start: number, separator: string): ScannedRow {
  const endsCell = (at: number): boolean =>
    at >= text.length || text[at] === separator || text[at] === '\n' || text[at] === '\r';
  const pastSpaces = (at: number): number => {
    while (text[at] === ' ') at++;
    return at;
  };
  const cells: Cell[] = [];
  let broken = false;
  for (let at = start; ;) {
    const opening = pastSpaces(at);
    // After one broken quote the rest are plain text, or each would search to the end of the file.
    const opens: boolean = !broken && text[opening] === '"';
    const closing = opens ? closingOf(text, opening) : undefined;
    let end = closing === undefined ? at : pastSpaces(closing);
    if (closing !== undefined && endsCell(end)) {
      const value = text.slice(opening + 1, closing - 1).replaceAll('""', '"');
      cells.push({ value: value.trim(), start: at, end, quoted: true });
    } else {
      broken ||= opens;
      for (end = at; !endsCell(end);) end++;
      cells.push({ value: text.slice(at, end).trim(), start: at, end, quoted: false });
    }
    if (text[end] !== separator) return { cells, next: end + (text.startsWith('\r\n', end) ? 2 : 1), broken };
    at = end + 1;
  }
}
