/** Documents are read without trust: the console is not bound by the rules, and a student's program is not ours. */
import { isNewer } from '../../../kit/unreadable';
import { MOST_PARTS, type ParcelFields } from '../../parcel';
import { CLASS_FORMAT, type Moment } from '../documents';

/** Values that Firestore takes after `in`. */
export const MOST_IN_A_LIST = 30;

export type Fields = Record<string, unknown>;
export type Plain = string | number | boolean;

/** Where this PC keeps what it has read. */
export interface Cache<T> {
  all(): Promise<{ papers: Map<string, T> }>;
  put(papers: [id: string, value: T][]): Promise<void>;
  remove(ids: string[]): Promise<void>;
}

export function inLots<T>(things: T[], most: number): T[][] {
  return Array.from({ length: Math.ceil(things.length / most) }, (_, lot) =>
    things.slice(lot * most, (lot + 1) * most),
  );
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function plainFields(data: Fields): Record<string, Plain> {
  const isPlain = (entry: [string, unknown]): entry is [string, Plain] =>
    typeof entry[1] === 'string' || typeof entry[1] === 'boolean' || Number.isFinite(entry[1]);
  return Object.fromEntries(Object.entries(data).filter(isPlain));
}

function hasMethod(value: unknown, name: string): boolean {
  return value instanceof Object && typeof Reflect.get(value, name) === 'function';
}

/** Whole milliseconds since 1970, or `undefined` for anything but a timestamp. */
export function millisOf(value: unknown): number | undefined {
  return hasMethod(value, 'toMillis') ? Math.floor((value as Moment).toMillis()) : undefined;
}

export function hasParcel(data: Fields): data is Fields & ParcelFields {
  const { body, parts, digest } = data;
  return hasMethod(body, 'toUint8Array') && typeof digest === 'string' && parts === partsIn({ parts });
}

/** A damaged count may stand for any number. */
export function partsIn({ parts }: Fields): number {
  return typeof parts === 'number' && Number.isInteger(parts) && parts >= 0 && parts <= MOST_PARTS ? parts : MOST_PARTS;
}

export function whyUnreadable(data: Fields, what: string): string {
  return isNewer(data, CLASS_FORMAT)
    ? `${what} was made by a newer version of Shopfloor. Reload the page.`
    : `${what} is damaged in the school’s Firebase project.`;
}
