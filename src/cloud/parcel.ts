/**
 * Any JSON value as a Firestore document, which holds 1 MiB. The value is deflated into `body`. What does not fit goes
 * on in `parts/1`, `parts/2` and so on, in the same commit, and `digest` covers the whole.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, strFromU8 } from 'fflate';
import { Bytes, doc, getDoc, type DocumentReference, type Firestore } from 'firebase/firestore/lite';
import { inflateWithin } from '../kit/pack';
import { answered } from './errors';

/** The rules hold the same two figures. Together they keep a commit under the emulator's 4 MiB. Firestore's is 10. */
export const PART_BYTES = 900_000;
export const MOST_PARTS = 3;
const MOST_UNPACKED_BYTES = 64 * 1024 * 1024;
/** A slow school connection, at 250 kbit/s. */
const MS_FOR_A_PART = 40_000;

/** The fields that a parcel adds to its document. */
export interface ParcelFields {
  body: { toUint8Array(): Uint8Array };
  /** Besides the body. */
  parts: number;
  digest: string;
}

export interface Parcel {
  bytes: Uint8Array;
  digest: string;
}

/** A batch or a transaction. */
export interface Commit {
  set(ref: DocumentReference, data: object): unknown;
  delete(ref: DocumentReference): unknown;
}

/** Sending it again, or reading it again later, would not help. */
export class ParcelFault extends Error {}

export function wrap(value: unknown): Parcel {
  const text = utf8ToBytes(JSON.stringify(value));
  const bytes = text.length > MOST_UNPACKED_BYTES ? text : deflateSync(text);
  if (bytes.length > PART_BYTES * (1 + MOST_PARTS)) {
    throw new ParcelFault('This is too large to send: the limit is 3.6 MB once compressed. It stays on this PC.');
  }
  return { bytes, digest: bytesToHex(sha256(text)) };
}

export function partsOf({ bytes }: Parcel): number {
  return Math.ceil(bytes.length / PART_BYTES) - 1;
}

/** Milliseconds to wait for a commit of these. */
export function patienceFor(...parcels: Parcel[]): number {
  return MS_FOR_A_PART * (0.5 + parcels.reduce((sum, { bytes }) => sum + bytes.length, 0) / PART_BYTES);
}

function partRef(ref: DocumentReference, part: number): DocumentReference {
  return doc(ref, 'parts', String(part));
}

/** `partsBefore` is the count of the parcel that this one replaces, so that none of its parts is left behind. */
export function setParcel(
  commit: Commit,
  ref: DocumentReference,
  fields: object,
  parcel: Parcel,
  partsBefore = 0,
): void {
  const piece = (part: number): Bytes =>
    Bytes.fromUint8Array(parcel.bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES));
  const parts = partsOf(parcel);
  commit.set(ref, { ...fields, body: piece(0), parts, digest: parcel.digest });
  for (let part = 1; part <= Math.max(parts, partsBefore); part++) {
    if (part <= parts) commit.set(partRef(ref, part), { body: piece(part) });
    else commit.delete(partRef(ref, part));
  }
}

export function deleteParcel(commit: Commit, ref: DocumentReference, parts: number): void {
  for (let part = 1; part <= parts; part++) commit.delete(partRef(ref, part));
  commit.delete(ref);
}

function unwrap(pieces: (Uint8Array | undefined)[], digest: string): unknown {
  try {
    const text = inflateWithin(concatBytes(...pieces.map((piece) => piece!)), MOST_UNPACKED_BYTES)!;
    if (bytesToHex(sha256(text)) === digest) return JSON.parse(strFromU8(text));
  } catch {
    // A missing part, a broken stream and one past the limit all end below.
  }
  throw new ParcelFault('The copy in the school’s Firebase project is damaged.');
}

/** `path` is its document's, and `fields` are as either SDK read them. A parcel replaced meanwhile reads as damaged. */
export async function openParcel(db: Firestore, path: string, fields: ParcelFields): Promise<unknown> {
  const pieces: (Uint8Array | undefined)[] = [fields.body.toUint8Array()];
  for (let part = 1; part <= fields.parts; part++) {
    const stored = await answered(getDoc(partRef(doc(db, path), part)), 2 * MS_FOR_A_PART);
    pieces.push((stored.get('body') as Bytes | undefined)?.toUint8Array());
  }
  return unwrap(pieces, fields.digest);
}
