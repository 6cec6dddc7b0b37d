import { existsSync, readFileSync } from 'node:fs';
import { readPlan } from '../../../../src/games/factory/model/format/read';
import { campaignFiles, campaignText, plantFrom } from '../builders';

/** From `shopfloor solve`. They stay out of what students download. */
const PLANS = new URL('../plans/', import.meta.url);

/** A built-in level, and its best known plan. */
export function solved(file: string) {
  const plant = plantFrom(campaignText(file));
  const reading = readPlan(plant, readFileSync(new URL(file, PLANS), 'utf8'));
  if (!reading.ok) throw new Error(reading.faults[0].message);
  return { plant, level: plant.level, best: reading.value };
}

/** A level that a teacher has added has no plan here, and is not held to the course's rules. */
export const solvedFiles = campaignFiles.filter((file) => existsSync(new URL(file, PLANS)));
