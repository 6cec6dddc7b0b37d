/** A hand-in as one small text, for a file or an LMS's text box. Readers throw, with a message for the user. */
import * as z from 'zod/mini';
import { LEVEL_EDITION } from '../../games/factory/headless';
import { counted, figure } from '../../kit/format';
import { pack, packedCharacters, unpack, type PackFault } from '../../kit/pack';
import { isNewer } from '../../kit/unreadable';
import { ASSIGNMENT_FORMAT } from '../assignment/assignment';
import { assignmentSchema, filledIn, moment, textUpTo } from '../assignment/assignment-schema';
import { HAND_IN_BEGINS, kindOfPaper, megabytes, newerVersion } from '../papers';
import { HAND_IN_FORMAT, type HandIn } from './hand-in';
import { STUDENT_LIMITS, studentKey } from './student';

export const HAND_IN_LIMITS = { fileBytes: 4 * 1024 * 1024, unpackedBytes: 8 * 1024 * 1024, attempts: 1000 } as const;

export const TOO_LARGE_FOR_A_HAND_IN = `This is too large to be a hand-in: the limit is ${megabytes(HAND_IN_LIMITS.fileBytes)}.`;

const DAMAGED = 'This hand-in was changed or damaged after it was made. Ask for it again, as a file.';
const TOO_MANY_ATTEMPTS = `This hand-in is over the limit of ${figure(HAND_IN_LIMITS.attempts)} attempts.`;
const PACK_FAULTS: Record<PackFault, string> = {
  foreign: DAMAGED,
  damaged: DAMAGED,
  newer: newerVersion('hand-in').message,
  'cut-off': 'This hand-in has been cut off, perhaps in pasting. Ask for the whole text, or for the file.',
  'too-large': `This hand-in unpacks to more than the limit of ${megabytes(HAND_IN_LIMITS.unpackedBytes)}.`,
};

const ENDS = 'END SHOPFLOOR HAND-IN';
/** Short enough that email leaves the lines alone. */
const LINE = /.{1,64}/g;
/** HTML's tags and named entities, and the line ends of rich text. */
const MARKUP = /<\/?[a-z][^<>]*>|&[a-z]+;|\\(?:par|line)\b/gi;

const handInSchema: z.ZodMiniType<HandIn> = z.object({
  format: z.literal(HAND_IN_FORMAT),
  kind: z.literal('shopfloor-hand-in'),
  assignment: assignmentSchema,
  student: z.object({
    name: textUpTo(STUDENT_LIMITS.name).check(filledIn),
    id: textUpTo(STUDENT_LIMITS.id).check(z.refine((id) => studentKey(id) !== '')),
    email: textUpTo(STUDENT_LIMITS.email),
  }),
  attempts: z
    .array(z.object({ level: z.string(), finishedAt: moment, data: z.unknown(), edition: z.optional(z.number()) }))
    .check(z.maxLength(HAND_IN_LIMITS.attempts)),
  handedInAt: moment,
});

/** In lower case, a name cannot be taken for the line that begins the pack. */
function harmless(text: string): string {
  return text.replaceAll(/[\s<>&]+/g, ' ').replaceAll('SHOPFLOOR', 'Shopfloor');
}

/** The lines above the pack are for people, and are never read back. */
export function handInText(handIn: HandIn): string {
  const { student, assignment } = handIn;
  const attempts = handIn.attempts.map((attempt) => ({ ...attempt, edition: attempt.edition ?? LEVEL_EDITION }));
  return [
    `Shopfloor hand-in: ${harmless(assignment.title)}`,
    `From ${harmless(student.name)} (${harmless(student.id)}), with ${counted(attempts.length, 'attempt')}.`,
    'Hand in all of this text, unchanged.',
    '',
    HAND_IN_BEGINS,
    ...(pack(JSON.stringify({ ...handIn, attempts })).match(LINE) ?? []),
    `${ENDS}\n`,
  ].join('\n');
}

/** Plain letters and digits, which every LMS and file system takes. */
export function handInFileName({ assignment, student }: HandIn): string {
  const words = ['shopfloor', assignment.title, student.id].flatMap(
    (text) =>
      text
        .normalize('NFKD')
        .replaceAll(/\p{M}/gu, '')
        .toLowerCase()
        .slice(0, 40)
        .match(/[a-z\d]+/g) ?? [],
  );
  return `${words.join('-')}.txt`;
}

function withoutMarkup(text: string): string {
  return text
    .replaceAll(MARKUP, '')
    .replaceAll(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (_, code: string) => String.fromCharCode(Number(`0${code}`)));
}

/** The pack of each hand-in in a text. One that was pasted twice is given once. */
export function packsIn(text: string): string[] {
  const [, ...pieces] = packedCharacters(withoutMarkup(text)).split(packedCharacters(HAND_IN_BEGINS));
  return [...new Set(pieces.map((piece) => piece.split(packedCharacters(ENDS))[0]))];
}

/** Why a text with no pack is of no use. */
export function whyNoHandIn(text: string): string {
  if (text.trim() === '') return 'This is empty.';
  const kind = kindOfPaper(text);
  if (kind !== undefined) return `This is ${kind}, not a hand-in.`;
  const partial = packedCharacters(text).includes(packedCharacters(ENDS)) || text.includes('Shopfloor hand-in:');
  return partial ? PACK_FAULTS['cut-off'] : 'This is not a Shopfloor hand-in.';
}

/** `onUnpacked` hears how many bytes it took, even when the hand-in is then refused. */
export function openPack(packed: string, onUnpacked?: (bytes: number) => void): HandIn {
  const unpacked = unpack(packed, HAND_IN_LIMITS.unpackedBytes);
  if (!unpacked.ok) {
    if (unpacked.fault === 'too-large') onUnpacked?.(HAND_IN_LIMITS.unpackedBytes);
    throw new Error(PACK_FAULTS[packed.length < 2 ? 'cut-off' : unpacked.fault]);
  }
  onUnpacked?.(unpacked.text.length);
  const data = parsed(unpacked.text);
  const { assignment } = z.object({ assignment: z.unknown() }).safeParse(data).data ?? {};
  if (isNewer(data, HAND_IN_FORMAT) || isNewer(assignment, ASSIGNMENT_FORMAT)) throw newerVersion('hand-in');
  const handIn = handInSchema.safeParse(data).data;
  if (handIn) return handIn;
  const { attempts = [] } = z.object({ attempts: z.array(z.unknown()) }).safeParse(data).data ?? {};
  throw new Error(attempts.length > HAND_IN_LIMITS.attempts ? TOO_MANY_ATTEMPTS : DAMAGED);
}

/** Far deeper than any record, and far less than would overflow the stack when it is stored or sent to a worker. */
const DEEPEST = 32;

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** For an attempt that came another way: it is held to the limits of a whole hand-in. */
export function isWithinLimits(data: unknown): boolean {
  return isShallow(data, DEEPEST) && JSON.stringify(data).length <= HAND_IN_LIMITS.unpackedBytes;
}

function parsed(text: string): unknown {
  try {
    const data: unknown = JSON.parse(text);
    if (isShallow(data, DEEPEST)) return data;
  } catch {
    // Refused below, like one that is nested too deeply.
  }
  throw new Error(DAMAGED);
}

/** For a text with one hand-in. `takeIn` reads a text with several. */
export function readHandIn(text: string): HandIn {
  if (text.length > HAND_IN_LIMITS.fileBytes) throw new Error(TOO_LARGE_FOR_A_HAND_IN);
  const packs = packsIn(text);
  if (packs.length === 0) throw new Error(whyNoHandIn(text));
  if (packs.length > 1) throw new Error(`This text holds ${packs.length} hand-ins. Give one at a time.`);
  return openPack(packs[0]);
}
