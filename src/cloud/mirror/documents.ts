/** An account's records, as `firebase/firestore.rules` bounds them: `users/<uid>/records/<kind>_<hash>`. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  collection,
  doc,
  getDocs,
  limit,
  query,
  serverTimestamp,
  startAfter,
  type CollectionReference,
  type DocumentReference,
  type DocumentSnapshot,
  type Query,
  type QueryDocumentSnapshot,
} from 'firebase/firestore/lite';
import * as z from 'zod/mini';
import { isNewer } from '../../kit/unreadable';
import { RECORD_KINDS, type Address, type RecordKind } from '../../progress/database';
import { isMirrored } from '../../progress/outbox';
import { answered } from '../errors';
import { ParcelFault, openParcel, setParcel, wrap, type Commit, type Parcel, type ParcelFields } from '../parcel';
import type { Session } from '../session';

export const RECORD_FORMAT = 1;

export interface RecordDocument extends ParcelFields {
  format: typeof RECORD_FORMAT;
  kind: RecordKind;
  /** From 1. The rules let it rise only by one, so a PC cannot write over what it has not seen. */
  revision: number;
  /** Random, for one account on one PC. */
  writer: string;
  /** Such as "Chrome on Windows", for telling two saves apart. */
  pc: string;
  receivedAt: { toMillis(): number };
}

export type Signature = Pick<RecordDocument, 'writer' | 'pc'>;

/** A document's parcel. That of a record which has been removed is `null`, and so names nothing. */
export interface Contents {
  address: Address;
  value: unknown;
}

const data = z.unknown();
const VALUES = {
  level: z.object({ text: z.string(), imported: z.boolean() }),
  attempt: z.object({
    id: z.string(),
    level: z.string(),
    finishedAt: z.number(),
    won: z.boolean(),
    score: z.number(),
    stars: z.number(),
    data,
  }),
  amendment: data,
  paper: data,
  settings: data,
  save: z.object({ savedAt: z.number(), data }),
};
export type Values = { [Kind in RecordKind]: z.output<(typeof VALUES)[Kind]> };

const contentsSchema = z.object({ address: z.tuple([z.enum(RECORD_KINDS), z.string(), z.string()]), value: data });

export function recordsOf({ connection, account$ }: Session): CollectionReference {
  return collection(connection.db, 'users', account$.value.uid, 'records');
}

/** Hashed, since a key may be any text, and may name a student. */
export function recordAt(session: Session, address: Address): DocumentReference {
  const hash = bytesToHex(sha256(utf8ToBytes(JSON.stringify([session.account$.value.uid, ...address]))));
  return doc(recordsOf(session), `${address[0]}_${hash}`);
}

export function parcelOf(address: Address, value: unknown): Parcel {
  return wrap(value === undefined ? null : { address, value });
}

export interface Letter {
  ref: DocumentReference;
  kind: RecordKind;
  parcel: Parcel;
  /** The document that it replaces. */
  base?: { revision: number; parts: number };
}

export function setRecord(commit: Commit, { ref, kind, parcel, base }: Letter, signature: Signature): void {
  const revision = (base?.revision ?? 0) + 1;
  const fields = { format: RECORD_FORMAT, kind, revision, ...signature, receivedAt: serverTimestamp() };
  setParcel(commit, ref, fields, parcel, base?.parts);
}

export function isFromNewerVersion(fields: { kind?: unknown }): boolean {
  return isNewer(fields, RECORD_FORMAT) || !RECORD_KINDS.includes(fields.kind as RecordKind);
}

/** Rejects with a `ParcelFault` unless the document holds what its id says. */
export async function openRecord(session: Session, stored: DocumentSnapshot): Promise<Contents | null> {
  const fields = stored.data() as RecordDocument;
  if (typeof fields.body?.toUint8Array === 'function') {
    const opened = await openParcel(session.connection.db, stored.ref.path, fields);
    if (opened === null && /^(save|paper)_/.test(stored.id)) return null;
    const { address, value } = contentsSchema.safeParse(opened).data ?? {};
    const checked = address && z.safeParse(VALUES[address[0]], value);
    if (address && checked?.success && isMirrored(address) && recordAt(session, address).id === stored.id) {
      return { address, value: checked.data };
    }
  }
  throw new ParcelFault('The copy in the school’s Firebase project is damaged.');
}

export interface Paging {
  size: number;
  patienceMs?: number;
}

export async function* pagesOf(all: Query, { size, patienceMs }: Paging): AsyncGenerator<QueryDocumentSnapshot[]> {
  for (let rest = all; ;) {
    const { docs } = await answered(getDocs(query(rest, limit(size))), patienceMs);
    yield docs;
    if (docs.length < size) return;
    rest = query(all, startAfter(docs.at(-1)));
  }
}
