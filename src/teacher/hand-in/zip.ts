/** The files in a zip, such that a damaged one does not take the rest with it. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { decodeText } from '../../kit/decode-text';

export interface ZipEntry {
  /** Its place in the zip's directory. Two entries may share a name. */
  index: number;
  name: string;
  /** Bytes that unpacking it takes. */
  size: number;
  packedSize: number;
}

/** Entries of the directory that may be read again in search of damage: about a second's work. */
const MOST_REREAD = 1_000_000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function unzip(zip: Uint8Array, wanted: (file: UnzipFileInfo, index: number) => boolean): Record<string, Uint8Array> {
  let index = 0;
  return unzipSync(zip, { filter: (file) => wanted(file, index++), filenameDecoder: decodeText });
}

/** Unpacks nothing. `undefined` when there are more than `most`. Throws if the directory is damaged. */
export function entriesOf(zip: Uint8Array, most: number): ZipEntry[] | undefined {
  const entries: ZipEntry[] = [];
  try {
    unzip(zip, ({ name, size, originalSize }, index) => {
      if (entries.push({ index, name, size: Math.max(size, originalSize), packedSize: size }) > most)
        throw new RangeError();
      return false;
    });
  } catch (error) {
    if (entries.length <= most) throw error;
  }
  return entries.length > most ? undefined : entries;
}

function together(zip: Uint8Array, entries: ZipEntry[]): Uint8Array[] | undefined {
  if (new Set(entries.map(({ name }) => name)).size < entries.length) return undefined;
  const wanted = new Set(entries.map(({ index }) => index));
  try {
    const files = unzip(zip, (_, index) => wanted.has(index));
    return entries.map(({ name }) => files[name]);
  } catch {
    return undefined;
  }
}

/** Each entry's bytes, or `undefined` for a damaged one. fflate gives all or nothing, so a failure is halved. */
export function unpackEntries(zip: Uint8Array, entries: ZipEntry[], listed: number): (Uint8Array | undefined)[] {
  let passes = MOST_REREAD / listed;
  function unpackSome(some: ZipEntry[]): (Uint8Array | undefined)[] {
    const files = together(zip, some);
    if (files) return files;
    if (some.length === 1 || (passes -= 2) < 0) return some.map(() => undefined);
    const half = Math.ceil(some.length / 2);
    return [...unpackSome(some.slice(0, half)), ...unpackSome(some.slice(half))];
  }
  return unpackSome(entries);
}
