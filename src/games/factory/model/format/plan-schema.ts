import * as z from 'zod/mini';
import { id, listOf, minutes, whole } from './fields';
import { LIMITS } from './limits';

export const ROLES = ['handler', 'operator', 'versatile'] as const;
export type Role = (typeof ROLES)[number];

export const workerPlanSchema = z.strictObject({
  role: z.enum(ROLES),
  activities: z.optional(listOf(id, LIMITS.activities, 'activities')),
});

/** Which of these an entry needs depends on its activity's kind, which only the level knows. */
export const settingsSchema = z.strictObject({
  supplier: z.optional(id),
  reorderPoint: z.optional(whole(0)),
  quantity: z.optional(whole(0)),
  unitLoad: z.optional(whole(1)),
  cap: z.optional(whole(0)),
  batch: z.optional(whole(1)),
});

const counts = z.prefault(z.record(z.string(), whole(0)), {});

export const planSchema = z.strictObject({
  format: z.optional(z.literal(1)),
  workers: listOf(workerPlanSchema, LIMITS.workers, 'workers'),
  machines: counts,
  equipment: counts,
  slots: counts,
  maintenance: z.prefault(z.record(z.string(), minutes), {}),
  priority: z.prefault(z.array(id), []),
  activities: z.record(z.string(), settingsSchema),
});

export type Plan = z.output<typeof planSchema>;
export type WorkerPlan = z.output<typeof workerPlanSchema>;
export type Settings = z.output<typeof settingsSchema>;
