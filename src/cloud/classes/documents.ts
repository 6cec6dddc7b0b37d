/** A class's documents, as `firebase/firestore.rules` bounds them. It needs none of Firebase's code. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ParcelFields } from '../parcel';

/** In the `format` of each of these. */
export const CLASS_FORMAT = 1;

/** Leaves out the characters that are misread from a projector: 0, O, 1, I and L. */
export const CODE_CHARACTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;
/** The route that a code follows in a link. */
export const JOIN_ROUTE = '#/homework/join/';

/** The server's time, as either SDK gives it. */
export interface Moment {
  toMillis(): number;
}

interface Versioned {
  format: typeof CLASS_FORMAT;
}

/** `classes/<class>`, whose id is its name in lower case and a random tail. */
export interface ClassDocument extends Versioned {
  name: string;
  /** A uid. */
  owner: string;
  teacher: string;
  /** `null` while nobody can join. */
  code: string | null;
  createdAt: Moment;
}

/** `codes/<code>`: what someone who has the code is told before they join. */
export interface CodeDocument extends Versioned {
  class: string;
  name: string;
  teacher: string;
}

/** `classes/<class>/members/<uid>`, which classmates can read. */
export interface MemberDocument extends Versioned {
  name: string;
  joinedAt: Moment;
}

/** `classes/<class>/assignments/<assignment>`. Its parcel is a `PostedAssignment`. */
export interface AssignmentDocument extends Versioned, ParcelFields {
  title: string;
  postedAt: Moment;
  /** Taken off the students' pages. Its attempts and counts stay. */
  withdrawn: boolean;
}

export interface PostedAssignment {
  /** With no `text` in its levels. */
  assignment: unknown;
  /** For each level that is not built in, by its id: its document in `levels`. */
  levels: Record<string, string>;
}

/** `classes/<class>/levels/<digest>`. Its parcel is the level file's text, and its id the parcel's digest. */
export interface LevelDocument extends Versioned, ParcelFields {
  game: string;
  title: string;
}

/** `classes/<class>/attempts/<uid>_<attempt>`. Its parcel is the factory's record of the attempt. */
export interface AttemptDocument extends Versioned, ParcelFields {
  uid: string;
  email: string;
  assignment: string;
  level: string;
  /** From 1, in the order of receipt, among this email's attempts at this level of this assignment. */
  number: number;
  /** Milliseconds since 1970, by the student's clock. */
  finishedAt: number;
  /** Of the built-in levels in the release that sent it. */
  edition: number;
  receivedAt: Moment;
}

/** `classes/<class>/answers/<uid>_<attempt>_<mark>`. One is added at each change, so each has its own time of receipt. */
export interface AnswersDocument extends Versioned, ParcelFields {
  uid: string;
  assignment: string;
  /** The id of its attempt's document. The parcel is that attempt's whole list of `answers`. */
  attempt: string;
  receivedAt: Moment;
}

/** `classes/<class>/counts/<countId>`. It names nobody, so it can outlast a student's own data. */
export interface CountDocument extends Versioned {
  count: number;
  /** The SHA-256 of the id of the attempt's document that raised it. */
  last: string;
  at: Moment;
}

/** The fixed fields of `classes/<class>/students/<studentId>`. Each level and game adds its own. */
export interface StudentDocument extends Versioned {
  uid: string;
  name: string;
  email: string;
  emailVerified: boolean;
  levelsCompleted: number;
  stars: number;
  minutesPlayed: number;
  lastPlayed: Moment | null;
  /** Only the teacher's dashboard can write it. */
  verified?: string;
}

export function hexDigest(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** An id cannot hold a slash, and an email can. */
export function studentId(email: string): string {
  return email.replaceAll('/', ',');
}

/** By email, so that deleting an account and making it again starts no fresh count. A level's id is any text. */
export function countId(email: string, assignment: string, level: string): string {
  return `${hexDigest(email)}_${assignment}_${hexDigest(level)}`;
}
