const MOST_LINES = 3;
/** Characters; a level may give a thing a name of any length. */
const LONGEST_WORD = 26;

export interface Word {
  text: string;
  strong: boolean;
  line: number;
  x: number;
  width: number;
}

function wordsOf(text: string): string[] {
  const words = text.split(/\s+/).filter((word) => word !== '');
  return words.map((word) => (word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD - 1)}…` : word));
}

/** Sets a label's text in lines, with its detail kept in one piece where that fits a line. */
export function wrapWords(
  text: string,
  detail: string,
  widest: number,
  measure: (word: string, strong: boolean) => number,
): Word[] {
  const details = wordsOf(detail);
  const whole = details.length > 0 && measure(details.join(' '), false) <= widest;
  const pieces = [
    ...wordsOf(text).map((word) => ({ text: word, strong: true })),
    ...(whole ? [details.join(' ')] : details).map((word) => ({ text: word, strong: false })),
  ];
  const space = measure(' ', true);
  const words: Word[] = [];
  let [line, x] = [0, 0];
  for (const piece of pieces) {
    const width = measure(piece.text, piece.strong);
    if (x > 0 && x + width > widest) {
      if (line === MOST_LINES - 1) return [...words, { text: '…', strong: true, line, x, width: measure('…', true) }];
      [line, x] = [line + 1, 0];
    }
    words.push({ ...piece, line, x, width });
    x += width + space;
  }
  return words;
}
