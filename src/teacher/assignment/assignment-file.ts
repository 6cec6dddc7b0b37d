/** An assignment as a file, and as the packed part of a link. Readers throw, with a message for the user. */
import { describeFault, parseJson, readLevel } from '../../games/factory/headless';
import { pack, unpack, type PackFault } from '../../kit/pack';
import { isNewer } from '../../kit/unreadable';
import { kindOfPaper, megabytes, newerVersion, shaped } from '../papers';
import { ASSIGNMENT_FORMAT, type AssignedLevel, type Assignment } from './assignment';
import { ASSIGNMENT_LIMITS, assignmentSchema } from './assignment-schema';

export { ASSIGNMENT_LIMITS };

const UNUSABLE = 'This assignment cannot be used.';
const TOO_LARGE = `This assignment is over the limit of ${megabytes(ASSIGNMENT_LIMITS.fileBytes)}. It needs fewer or smaller level files.`;
const LINK_FAULTS: Record<PackFault, string> = {
  foreign: 'This is not a Shopfloor assignment. Give the whole link, or the assignment’s file.',
  newer: newerVersion('assignment').message,
  'cut-off': 'This link has been cut off. Copy the whole of it, or ask for the assignment as a file.',
  damaged: 'This link was changed on its way, as email can do. Copy it afresh, or ask for the assignment as a file.',
  'too-large': TOO_LARGE,
};

/** A mail filter that wraps a link in its own escapes the slashes. */
const BEFORE_PACK = /homework(?:\/|%2F)add(?:\/|%2F)/i;

export function assignmentText(assignment: Assignment): string {
  return `${JSON.stringify(assignment, undefined, 2)}\n`;
}

export function packAssignment(assignment: Assignment): string {
  return pack(JSON.stringify(assignment));
}

function checkLevelFile({ id, title, text }: AssignedLevel): void {
  if (text === undefined) return;
  const reading = readLevel(text);
  if (!reading.ok) throw new Error(`${UNUSABLE} Its level “${title}” has a fault. ${describeFault(reading.faults[0])}`);
  if (reading.value.id !== id) throw new Error(`${UNUSABLE} Its level “${title}” is listed under another level’s id.`);
}

export function checkAssignment(data: unknown): Assignment {
  if (isNewer(data, ASSIGNMENT_FORMAT)) throw newerVersion('assignment');
  const assignment = shaped(assignmentSchema, data, UNUSABLE);
  const bytes = new TextEncoder().encode(assignmentText(assignment)).length;
  if (bytes > ASSIGNMENT_LIMITS.fileBytes) throw new Error(TOO_LARGE);
  assignment.levels.forEach(checkLevelFile);
  return assignment;
}

function fromJson(text: string): Assignment {
  const json = parseJson(text);
  if (!json.ok) throw new Error(`${UNUSABLE} ${describeFault(json.faults[0])}`);
  return checkAssignment(json.value);
}

function fromLink(text: string): Assignment {
  const link = text.replaceAll(/[\s>]|%0[AD]|%20/gi, '');
  const route = BEFORE_PACK.exec(link);
  const unpacked = unpack(route ? link.slice(route.index + route[0].length) : link, ASSIGNMENT_LIMITS.fileBytes);
  if (unpacked.ok) return fromJson(unpacked.text);
  throw new Error(LINK_FAULTS[route && unpacked.fault === 'foreign' ? 'cut-off' : unpacked.fault]);
}

/** `text` is a file's text, a whole link, or the link's packed part. */
export function readAssignment(text: string): Assignment {
  if (text.length > ASSIGNMENT_LIMITS.fileBytes) throw new Error(TOO_LARGE);
  if (text.trim() === '') throw new Error('This is empty. Give the assignment’s link or its file.');
  const isFile = /"kind"\s*:\s*"shopfloor-assignment"/.test(text);
  const kind = isFile ? undefined : kindOfPaper(text);
  if (kind !== undefined && kind !== 'an assignment') throw new Error(`This is ${kind}, not an assignment.`);
  return isFile ? fromJson(text) : fromLink(text);
}
