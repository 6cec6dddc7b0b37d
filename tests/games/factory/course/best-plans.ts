import { existsSync, readFileSync } from 'node:fs';
import { buildPlant } from '../../../../src/games/factory/model/build-plant';
import { readPlan } from '../../../../src/games/factory/model/format/read';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { variantOf } from '../../../../src/games/factory/model/variants';
import { campaignFiles, campaignText, plantFrom } from '../builders';

/** From `shopfloor solve`. They stay out of what students download. */
const PLANS = new URL('../plans/', import.meta.url);

function planFrom(plant: Plant, text: string) {
  const reading = readPlan(plant, text);
  if (!reading.ok) throw new Error(reading.faults[0].message);
  return reading.value;
}

/** A built-in level, and its best known plan. */
export function solved(file: string) {
  const plant = plantFrom(campaignText(file));
  return { plant, level: plant.level, best: planFrom(plant, readFileSync(new URL(file, PLANS), 'utf8')) };
}

/** Each variant of a built-in level, and its best known plan. */
export function solvedVariants(file: string) {
  const { level } = plantFrom(campaignText(file));
  const plans: unknown[] = JSON.parse(readFileSync(new URL(`variants/${file}`, PLANS), 'utf8'));
  return (level.variants ?? []).map((_, index) => {
    const plant = buildPlant(variantOf(level, index + 1));
    return { number: index + 1, plant, best: planFrom(plant, JSON.stringify(plans[index])) };
  });
}

/** A level that a teacher has added has no plan here, and is not held to the course's rules. */
export const solvedFiles = campaignFiles.filter((file) => existsSync(new URL(file, PLANS)));
