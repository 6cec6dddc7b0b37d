/** Levels to and from text. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { figure } from '../../../kit/format';
import type { Fault, Reading } from '../../../kit/reading/fault';
import { parseJson } from '../../../kit/reading/parse-json';
import { readShape } from '../../../kit/reading/shape-faults';
import { isNewer } from '../../../kit/unreadable';
import { levelFaults } from './faults';
import { LEVEL_FORMAT, MOST, levelSchema, type Level } from './level';

/** What is plain at a glance, and would otherwise be buried in faults or take long to find. */
function outlineFault(data: unknown): Fault | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  if ('stations' in data) return { place: '', message: 'This is a factory’s level. Open it under Play.' };
  if (!Object.keys(data).some((field) => /^(pasture|features|sheep|dog|format)$/i.test(field))) {
    return { place: '', message: 'This file is not a level for Sheepdog. Ask for the level’s own file.' };
  }
  if (isNewer(data, LEVEL_FORMAT)) {
    return { place: 'format', message: 'A newer version of Shopfloor made this level. Reload, or update Shopfloor.' };
  }
  for (const place of ['features', 'sheep'] as const) {
    const list = (data as Record<string, unknown>)[place];
    if (Array.isArray(list) && list.length > MOST[place]) {
      return { place, message: `has ${figure(list.length)} entries. The limit is ${figure(MOST[place])}.` };
    }
  }
  return undefined;
}

/** A level that the designer can open, though it may not be playable. */
export function readDraft(text: string): Reading<Level> {
  const parsed = parseJson(text);
  if (!parsed.ok) return parsed;
  const fault = outlineFault(parsed.value);
  return fault ? { ok: false, faults: [fault] } : readShape(levelSchema, parsed.value);
}

export function readLevel(text: string): Reading<Level> {
  const draft = readDraft(text);
  const faults = draft.ok ? levelFaults(draft.value) : [];
  return faults.length > 0 ? { ok: false, faults } : draft;
}

/** With its fields in the schema's order, so that the same level is the same text however it came. */
export function levelText(level: Level, indent?: number): string {
  return JSON.stringify(levelSchema.parse(level), undefined, indent);
}

export function levelHash(level: Level): string {
  return bytesToHex(sha256(utf8ToBytes(levelText(level))));
}
