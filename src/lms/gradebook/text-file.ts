/** A file's bytes beside its text, so that a piece can be replaced and every other byte kept. */
import { decodeFile, type Encoding } from '../../kit/decode-text';

export const MOST_BYTES = 10_000_000;
export const TOO_LARGE = `This file is over ${MOST_BYTES / 1_000_000} MB. Export fewer columns, or one section at a time.`;

const HOW_TO_EXPORT =
  'Export it as text: in Moodle choose "Plain text file", in Brightspace "Export to CSV", in Blackboard a comma or tab delimiter. Canvas always gives text. In a spreadsheet, use Save As and "CSV UTF-8".';

/** The first bytes of a zip (.xlsx, .ods, .numbers) and of an old Excel workbook. */
const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

const BYTE_ORDER_MARKS: Record<Encoding, number[] | undefined> = {
  'utf-8': [0xef, 0xbb, 0xbf],
  'utf-16le': [0xff, 0xfe],
  'utf-16be': [0xfe, 0xff],
  'windows-1252': undefined,
};

export interface TextFile {
  bytes: Uint8Array;
  text: string;
  encoding: Encoding;
}

/** Puts ASCII `text` in the place of the file's characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

function startsWith(bytes: Uint8Array, start: number[]): boolean {
  return start.every((byte, index) => bytes[index] === byte);
}

export function readTextFile(bytes: Uint8Array): TextFile {
  if (bytes.length > MOST_BYTES) throw new Error(TOO_LARGE);
  if (WORKBOOK_SIGNATURES.some((signature) => startsWith(bytes, signature)))
    throw new Error(`This is a spreadsheet workbook or a zip, not a text file. ${HOW_TO_EXPORT}`);
  const { text, encoding } = decodeFile(bytes);
  if (text.includes('\0') || /^\s*(<[?!a-z]|%PDF)/i.test(text))
    throw new Error(`This is not a table saved as plain text. ${HOW_TO_EXPORT}`);
  if (text.trim() === '') throw new Error('This file is empty.');
  return { bytes, text, encoding };
}

function byteLength(text: string, encoding: Encoding): number {
  if (encoding === 'utf-8') return new TextEncoder().encode(text).length;
  return encoding === 'windows-1252' ? text.length : 2 * text.length;
}

function asciiBytes(text: string, encoding: Encoding): number[] {
  const codes = Array.from(text, (character) => character.charCodeAt(0));
  if (encoding === 'utf-16le') return codes.flatMap((code) => [code, 0]);
  return encoding === 'utf-16be' ? codes.flatMap((code) => [0, code]) : codes;
}

/** The edits are in the file's order. What lies between them is copied, never encoded again. */
export function edited({ bytes, text, encoding }: TextFile, edits: Edit[]): Uint8Array<ArrayBuffer> {
  const mark = BYTE_ORDER_MARKS[encoding];
  let byte = mark && startsWith(bytes, mark) ? mark.length : 0;
  let character = 0;
  const pieces: ArrayLike<number>[] = [bytes.subarray(0, byte)];
  for (const edit of edits) {
    const kept = byteLength(text.slice(character, edit.start), encoding);
    pieces.push(bytes.subarray(byte, byte + kept), asciiBytes(edit.text, encoding));
    byte += kept + byteLength(text.slice(edit.start, edit.end), encoding);
    character = edit.end;
  }
  pieces.push(bytes.subarray(byte));

  const result = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    result.set(piece, offset);
    offset += piece.length;
  }
  return result;
}
