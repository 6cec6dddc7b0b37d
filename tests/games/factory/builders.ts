import { readFileSync, readdirSync } from 'node:fs';
import { buildPlant } from '../../../src/games/factory/model/build-plant';
import { readLevel } from '../../../src/games/factory/model/format/read';
import { openFactory } from '../../../src/games/factory/model/open-factory';
import { reportOn } from '../../../src/games/factory/model/report';
import { runToEnd } from '../../../src/games/factory/model/run';
import { describeFault } from '../../../src/kit/reading/fault';

export const CASES = new URL('./cases/', import.meta.url);
export const LEVELS = new URL('../../../levels/factory/', import.meta.url);

export const caseNames = readdirSync(CASES).flatMap((file) => /^(.*)\.level\.json$/.exec(file)?.[1] ?? []);
export const campaignFiles = readdirSync(LEVELS).filter((file) => file.endsWith('.json'));

export const caseText = (name: string) => readFileSync(new URL(`${name}.level.json`, CASES), 'utf8');
export const campaignText = (file: string) => readFileSync(new URL(file, LEVELS), 'utf8');

export function plantFrom(text: string) {
  const reading = readLevel(text);
  if (!reading.ok) throw new Error(reading.faults.map(describeFault).join('\n'));
  return buildPlant(reading.value);
}

/** A level file's JSON, which tests bend in ways that no type allows. */
// oxlint-disable-next-line typescript/no-explicit-any
export type Json = any;

/** The text of a case after `edit` has changed it. */
export function edited(edit: (level: Json) => unknown, name = 'one-order') {
  const level: Json = JSON.parse(caseText(name));
  edit(level);
  return JSON.stringify(level);
}

/** The one-order case at time zero: bars arrive at 60, reach the saw at 65, are cut by 93 and shipped at 108. */
export function aFactory(edit: (level: Json) => unknown = () => {}, seed = 1, name = 'one-order') {
  const plant = plantFrom(edited(edit, name));
  return openFactory(plant, plant.level.defaultPlan, seed);
}

export function finish(factory: ReturnType<typeof aFactory>) {
  runToEnd(factory);
  return reportOn(factory);
}
