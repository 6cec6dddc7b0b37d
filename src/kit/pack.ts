/**
 * Text made short and safe for a link or a text box: `z1`, the body's length, the body (deflate, then base64url) and a
 * checksum. The length tells a cut from other damage, and lets whatever follows be ignored.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Inflate, deflateSync, strFromU8, strToU8 } from 'fflate';

const MARK = 'z1';
const LENGTH_DIGITS = 6;
const HEAD = MARK.length + LENGTH_DIGITS;
/** Hexadecimal, and last, since programs that spot links drop a final `-` or `_`. */
const CHECK_DIGITS = 8;
/** Deflate swells about a thousandfold at most, so one piece overshoots a limit by no more than 4 MB. */
const PIECE_BYTES = 4096;

export type PackFault = 'foreign' | 'newer' | 'cut-off' | 'damaged' | 'too-large';
export type Unpacked = { ok: true; text: string } | { ok: false; fault: PackFault };

function checksum(body: string): string {
  return bytesToHex(sha256(utf8ToBytes(body))).slice(0, CHECK_DIGITS);
}

export function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(utf8ToBytes(text), { level: 9 }), true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${MARK}${body.length.toString(16).padStart(LENGTH_DIGITS, '0')}${body}${checksum(body)}`;
}

/** `undefined` as soon as the result passes `mostBytes`. Throws if the bytes are not deflated. */
export function inflateWithin(deflated: Uint8Array, mostBytes: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let at = 0; at < deflated.length && length <= mostBytes; at += PIECE_BYTES) {
    inflater.push(deflated.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= deflated.length);
  }
  return length > mostBytes ? undefined : concatBytes(...pieces);
}

/** Leaves out what emails and editors add, such as line breaks and quoting marks. */
export function packedCharacters(text: string): string {
  return text.replaceAll(/[^\w-]+/g, '');
}

/** Reads the pack with which `text` begins. */
export function unpack(text: string, mostBytes: number): Unpacked {
  const packed = packedCharacters(text);
  const refuse = (fault: PackFault): Unpacked => ({ ok: false, fault });
  if (!packed.startsWith(MARK)) return refuse(/^z[2-9][\da-f]{6}/.test(packed) ? 'newer' : 'foreign');
  const digits = packed.slice(MARK.length, HEAD);
  if (!/^[\da-f]*$/.test(digits)) return refuse('damaged');
  const end = HEAD + Number.parseInt(`0${digits}`, 16);
  if (packed.length < end + CHECK_DIGITS) return refuse('cut-off');
  const body = packed.slice(HEAD, end);
  if (checksum(body) !== packed.slice(end, end + CHECK_DIGITS)) return refuse('damaged');
  try {
    const bytes = inflateWithin(strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true), mostBytes);
    return bytes ? { ok: true, text: strFromU8(bytes) } : refuse('too-large');
  } catch {
    return refuse('damaged');
  }
}
