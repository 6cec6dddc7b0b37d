import { describeFault, readLevel, type Level } from '../../games/factory/headless';
import type { AssignedLevel } from '../assignment/assignment';

/** The text of each built-in level that an assignment names, by id. A teacher's own level carries its text with it. */
export type LevelTexts = Record<string, string>;

/** More than one assignment can name. */
const MOST_KEPT = 64;
const read = new Map<string, Level>();

/** Read once, since each of a class's hand-ins asks for it. Throws if this version cannot give it. */
export function assignedLevel({ id, title, text }: AssignedLevel, levelTexts: LevelTexts): Level {
  const source = text ?? (Object.hasOwn(levelTexts, id) ? levelTexts[id] : undefined);
  if (source === undefined) throw new Error(`This version of Shopfloor does not have the level “${title}”. Update it.`);
  const known = read.get(source);
  if (known) return known;
  const reading = readLevel(source);
  if (!reading.ok) throw new Error(`The level “${title}” has a fault. ${describeFault(reading.faults[0])}`);
  if (read.size >= MOST_KEPT) read.clear();
  read.set(source, reading.value);
  return reading.value;
}
