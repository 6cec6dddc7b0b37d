/** What the readers of assignments and hand-ins share: telling what they have been given, and saying what is wrong. */
import type * as z from 'zod/mini';
import { describeFault, readShape } from '../games/factory/headless';
import { packedCharacters } from '../kit/pack';

/** The route that an assignment's packed part follows in a link. */
export const LINK_ROUTE = '#/homework/add/';
export const HAND_IN_BEGINS = 'BEGIN SHOPFLOOR HAND-IN';

const FOREIGN: [start: RegExp, what: string][] = [
  [/^%PDF-/, 'a PDF'],
  [/^(.PNG\r\n|GIF8|ÿØÿ|RIFF.{4}WEBP|.{4}ftyp)/s, 'a picture or a video'],
  [/^ÐÏ.à/s, 'an Office document'],
  [/^PK.{28,}(\[Content_Types]\.xml|mimetypeapplication\/vnd\.oasis)/s, 'an Office document'],
  // oxlint-disable-next-line no-control-regex
  [/^PK\x03\x04/, 'a zip'],
  [/^(Rar!|7z¼¯)/, 'a RAR or 7z archive'],
];
/** Characters in which a foreign file shows itself. */
const OPENING = 2000;

/** What a text plainly is, such as "a PDF", if it is something that people hand over by mistake. */
export function kindOfPaper(text: string): string | undefined {
  const foreign = FOREIGN.find(([start]) => start.test(text.slice(0, OPENING)));
  if (foreign) return foreign[1];
  if (packedCharacters(text).includes(packedCharacters(HAND_IN_BEGINS))) return 'a hand-in';
  if (text.includes('"shopfloor-assignment"') || text.includes(LINK_ROUTE)) return 'an assignment';
  if (text.includes('"defaultPlan"')) return 'a level';
  return /"workers"\s*:/.test(text) ? 'a plan' : undefined;
}

export function newerVersion(what: string): Error {
  return new Error(`This ${what} was made by a newer version of Shopfloor. Reload the page, or update Shopfloor.`);
}

/** Throws with the first fault, after `lead`. */
export function shaped<T>(schema: z.ZodMiniType<T>, data: unknown, lead: string): T {
  const reading = readShape(schema, data);
  if (reading.ok) return reading.value;
  throw new Error(`${lead} ${describeFault(reading.faults[0])}`);
}

export function megabytes(bytes: number): string {
  return `${bytes / 1024 / 1024} MB`;
}
