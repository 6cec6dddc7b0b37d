/** Documents are read without trust: the console is not bound by the rules, and a student's program is not ours. */
import { isNewer } from '../../../kit/unreadable';
import { MOST_PARTS } from '../../parcel';
import { CLASS_FORMAT, type Moment } from '../documents';

export type Fields = Record<string, unknown>;

function hasMethod(value: unknown, name: string): boolean {
  return value instanceof Object && typeof Reflect.get(value, name) === 'function';
}

/** Whole milliseconds since 1970, or `undefined` for anything but a timestamp. */
export function millisOf(value: unknown): number | undefined {
  return hasMethod(value, 'toMillis') ? Math.floor((value as Moment).toMillis()) : undefined;
}

export function hasParcel({ body, parts, digest }: Fields): boolean {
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
