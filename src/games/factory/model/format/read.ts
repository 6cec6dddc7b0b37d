/** The one way in for level and plan files, in the app and on the command line. */
import {
  MOST_FAULTS,
  describeFault,
  firstFaults,
  within,
  type Fault,
  type Reading,
} from '../../../../kit/reading/fault';
import { parseJson } from '../../../../kit/reading/parse-json';
import { readShape } from '../../../../kit/reading/shape-faults';
import { buildPlant } from '../build-plant';
import type { Plant } from '../plant';
import { shapeOfVariant } from '../variants';
import { inVariant } from './fault';
import { lessonFaults } from './lesson-faults';
import { levelFaults } from './level-faults';
import { levelSchema, type Level } from './level-schema';
import { levelWarnings } from './level-warnings';
import { planFaults } from './plan-faults';
import { planSchema, type Plan } from './plan-schema';

function has(data: unknown, field: string): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && field in data;
}

/** A file of the wrong kind gets one message, and not a fault for each of its fields. */
function wrongKind(data: unknown, wanted: 'level' | 'plan'): Fault | undefined {
  if (has(data, 'format') && typeof data.format === 'number' && data.format > 1) {
    const message = `is ${data.format}, but this version of Shopfloor reads format 1. Update Shopfloor, or write format 1.`;
    return { place: 'format', message };
  }
  if (wanted === 'plan' && has(data, 'defaultPlan')) {
    return { place: '', message: 'This is a level, not a plan. A plan holds what a level has under "defaultPlan".' };
  }
  if (wanted === 'level' && has(data, 'workers') && Array.isArray(data.workers) && !has(data, 'floor')) {
    return { place: '', message: 'This is a plan, not a level. Open its level first, then load the plan into it.' };
  }
  if (wanted === 'level' && has(data, 'sheep'))
    return { place: '', message: 'This level is for Sheepdog. Open it in the break room.' };
  const alien =
    typeof data === 'object' &&
    data !== null &&
    !Array.isArray(data) &&
    Object.keys(data).length > 0 &&
    Object.keys(data).every((field) => !(field.toLowerCase() in levelSchema.shape));
  if (wanted === 'level' && alien)
    return { place: '', message: 'This file is not a level. Ask for the level’s own file.' };
  return undefined;
}

function parseAs(text: string, wanted: 'level' | 'plan'): Reading<unknown> {
  const json = parseJson(text);
  const fault = json.ok ? wrongKind(json.value, wanted) : undefined;
  return fault ? { ok: false, faults: [fault] } : json;
}

function checked(shape: Reading<Level>): Reading<Level> {
  if (!shape.ok) return shape;
  const level = shape.value;
  const faults = firstFaults(levelFaults(level));
  if (faults.length > 0) return { ok: false, faults };
  const plant = buildPlant(level);
  const inPlan = within('defaultPlan', firstFaults(planFaults(plant, level.defaultPlan)));
  if (inPlan.length > 0) return { ok: false, faults: inPlan };
  const inLesson = within('lesson', firstFaults(lessonFaults(plant)));
  if (inLesson.length > 0) return { ok: false, faults: inLesson };
  return { ok: true, value: level, warnings: firstFaults(levelWarnings(plant)) };
}

/** Leaves the variants unchecked, which takes a fraction of the time. For a level that has been through `readLevel`. */
export function skimLevel(text: string): Reading<Level> {
  const json = parseAs(text, 'level');
  return checked(json.ok ? readShape(levelSchema, json.value) : json);
}

const NO_STARS: Fault = {
  place: 'stars',
  message: 'are the level’s, which were set for other figures. "shopfloor solve" with --variant suggests its own.',
};

export function readLevel(text: string): Reading<Level> {
  const base = skimLevel(text);
  if (!base.ok) return base;
  const level = base.value;
  const faults: Fault[] = [];
  const warnings = [...base.warnings];
  const inherited = new Set(warnings.map(describeFault));
  for (const [index, changes] of (level.variants ?? []).entries()) {
    const variant = checked(shapeOfVariant(level, index + 1));
    if (variant.ok) {
      const fresh = variant.warnings.filter((warning) => !inherited.has(describeFault(warning)));
      if (level.stars && !Object.keys(changes).some((place) => place.startsWith('stars'))) fresh.push(NO_STARS);
      warnings.push(...inVariant(index + 1, fresh));
    } else if (faults.push(...inVariant(index + 1, variant.faults)) >= MOST_FAULTS) break;
  }
  return faults.length > 0 ? { ok: false, faults: firstFaults(faults) } : { ...base, warnings: firstFaults(warnings) };
}

function planFrom(plant: Plant, data: unknown): Reading<Plan> {
  const shape = readShape(planSchema, data);
  const faults = shape.ok ? firstFaults(planFaults(plant, shape.value)) : [];
  return faults.length > 0 ? { ok: false, faults } : shape;
}

/** Reads a plan, or what `shopfloor solve --json` prints, which holds one. */
export function readPlan(plant: Plant, text: string): Reading<Plan> {
  const json = parseAs(text, 'plan');
  if (!json.ok) return json;
  if (!has(json.value, 'plan') || 'workers' in json.value) return planFrom(plant, json.value);
  const solved = planFrom(plant, json.value.plan);
  return solved.ok ? solved : { ok: false, faults: within('plan', solved.faults) };
}
