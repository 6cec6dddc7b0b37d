import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { quoted, type Fault, type Reading } from './fault';

/** For a level's or a plan's file, in any game. */
export const FILE_BYTES = 2 * 1024 * 1024;

const REMEDIES: Record<string, string> = {
  PropertyNameExpected: 'a field name is expected here. Put names in straight double quotes, such as "cash".',
  ValueExpected: 'a value is missing. Add a number, a text in double quotes, a list or an object.',
  ColonExpected: 'a colon is missing. Add one after the field name.',
  CommaExpected: 'a comma is missing. Add one after the entry before this.',
  CloseBraceExpected: 'a closing } is missing. Add it, or check that the file was not cut short.',
  CloseBracketExpected: 'a closing ] is missing. Add it, or check that the file was not cut short.',
  EndOfFileExpected: 'there is more after the last closing bracket. Remove it, or look for one bracket too many.',
  UnexpectedEndOfComment: 'a comment never ends. Close it with */.',
  UnexpectedEndOfString: 'a text never ends. Close it with " on the same line.',
  InvalidEscapeCharacter: 'a backslash stands alone in a text. Write it twice.',
  InvalidCharacter: 'a text holds a tab or another control character. Remove it.',
};

export const TOO_LARGE: Fault = {
  place: '',
  message: `The file is over the limit of ${FILE_BYTES / 1024 / 1024} MB. Make it smaller.`,
};

function placeOf(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

function syntaxFault(text: string, { error, offset, length }: ParseError): Fault {
  const found = text.slice(offset, offset + length);
  if (/\d,$/.test(text.slice(Math.max(0, offset - 2), offset)) && /^\d/.test(found)) {
    return {
      place: placeOf(text, offset),
      message: 'a number has a comma in it. Write 6000 for 6,000, and 0.5 for 0,5.',
    };
  }
  if (/^[\s\p{Cf}]/u.test(found)) {
    const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    const message = `an invisible character (U+${code}) stands here, as in text pasted from a web page. Replace it with a plain space.`;
    return { place: placeOf(text, offset), message };
  }
  const stray = `${quoted(found)} is not JSON. Put text in straight double quotes, and write numbers like 1200.5.`;
  const remedy = REMEDIES[printParseErrorCode(error)] ?? stray;
  const cutShort = /^\s*\{/.test(text) && offset + length >= text.trimEnd().length && !/\}\s*$/.test(text);
  const message =
    cutShort && !/cut short|after the last/.test(remedy)
      ? `the file stops here, as if it had been cut short. Get it again, or mend it: ${remedy}`
      : remedy;
  return { place: placeOf(text, offset), message };
}

/** JSON parsers keep the last of two equal names, which would quietly drop what the author wrote first. */
function repeatedName(node: Node): Node | undefined {
  const names = new Set<unknown>();
  for (const child of node.children ?? []) {
    const name = node.type === 'object' ? child.children?.[0] : undefined;
    if (name && names.has(name.value)) return name;
    names.add(name?.value);
    const repeated = repeatedName(child);
    if (repeated) return repeated;
  }
  return undefined;
}

/** Reads JSON that may have a byte order mark, comments and trailing commas. */
export function parseJson(source: string): Reading<unknown> {
  const refuse = (fault: Fault): Reading<unknown> => ({ ok: false, faults: [fault] });
  if (source.length > FILE_BYTES) return refuse(TOO_LARGE);
  const text = source.replace(/^\uFEFF+/, '');
  if (text.slice(0, 200).includes('\0') && !/^\s*[[{/]/.test(text))
    return refuse({ place: '', message: 'This is not a text file. It may be a picture, a zip or a document.' });
  if (text.trim() === '') return refuse({ place: '', message: 'The file is empty. It should hold one JSON object.' });
  try {
    const errors: ParseError[] = [];
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    if (!tree || errors.length > 0) return refuse(syntaxFault(text, errors[0]));
    const repeated = repeatedName(tree);
    if (!repeated) return { ok: true, value: getNodeValue(tree), warnings: [] };
    const message = `${quoted(String(repeated.value))} is given twice in one object. Remove one of them.`;
    return refuse({ place: placeOf(text, repeated.offset), message });
  } catch (error) {
    // The parser's only exception is running out of stack, which each engine names in its own way.
    if (!(error instanceof Error)) throw error;
    return refuse({ place: '', message: 'The file is nested too deeply to be a level or a plan. Check its brackets.' });
  }
}
