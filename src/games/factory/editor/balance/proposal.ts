/** From a draft to the level that Balance works on, and from what it found back to the draft. */
import type { Balanced } from '../../analysis/balance/balance';
import { blankPlan } from '../../analysis/course/blank-plan';
import { buildPlant } from '../../model/build-plant';
import { levelFaults } from '../../model/format/level-faults';
import { levelSchema, type Level } from '../../model/format/level-schema';
import type { Plan } from '../../model/format/plan-schema';
import { readLevel } from '../../model/format/read';
import { variantOf } from '../../model/variants';
import { withValue, type Draft } from '../draft/draft';

/** `undefined` while the draft has faults. Those of a default setup do not count where the whole of it is open. */
export function levelToBalance(draft: Draft): Level | undefined {
  const reading = readLevel(JSON.stringify(draft));
  if (reading.ok) return reading.value;
  const { data } = levelSchema.safeParse({ ...draft, defaultPlan: { workers: [], activities: {} } });
  if (!data || data.lesson?.controls || !levelFaults(data).next().done) return undefined;
  const blank = readLevel(JSON.stringify({ ...data, defaultPlan: blankPlan(buildPlant(data)) }));
  return blank.ok ? blank.value : undefined;
}

/** As an author would write it, with no empty lists. */
function written(plan: Plan): Draft['defaultPlan'] {
  const { workers, activities, ...rest } = plan;
  const filled = Object.entries(rest).filter(([, value]) => typeof value === 'object' && Object.keys(value).length > 0);
  return { workers, ...Object.fromEntries(filled), activities };
}

/** A variant's changes, with one value in place of all that they said under `field`. */
function replacing(changes: Record<string, unknown>, field: string, value: unknown): Record<string, unknown> {
  const others = Object.entries(changes).filter(([place]) => place.split(/[.[]/)[0] !== field);
  return { ...Object.fromEntries(others), [field]: value };
}

export function hasProposal(results: Balanced[]): boolean {
  return results.some(({ proposed, stars }) => proposed ?? stars);
}

/** `results` are those of `level`, and then of its variants. Each keeps the default that its stars were set against. */
export function withProposal(draft: Draft, level: Level, [base, ...variants]: Balanced[]): Draft {
  let revised = base.proposed ? withValue(draft, ['defaultPlan'], written(base.proposed.plan)) : draft;
  if (base.stars) revised = withValue(revised, ['stars'], base.stars);
  for (const [index, { proposed, stars }] of variants.entries()) {
    const plan = proposed?.plan ?? (base.proposed && variantOf(level, index + 1).defaultPlan);
    let changes: Record<string, unknown> = draft.variants?.[index] ?? {};
    if (plan) changes = replacing(changes, 'defaultPlan', written(plan));
    if (stars) changes = replacing(changes, 'stars', stars);
    revised = withValue(revised, ['variants', index], changes);
  }
  return revised;
}
