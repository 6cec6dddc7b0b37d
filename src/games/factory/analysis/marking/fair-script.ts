/** The model plays any plan and command. These are the checks that the game's screens make on top of it. */
import * as z from 'zod/mini';
import { figure } from '../../../../kit/format';
import type { Command } from '../../model/commands';
import { isOpen, withinControls } from '../../model/controls';
import { planSchema, settingsSchema, workerPlanSchema, type Plan } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { readShape } from '../../model/format/shape-faults';
import { describeFault } from '../../model/format/fault';
import { changesBetween } from '../experiments/changes';
import { planRefusal } from '../experiments/trials';

/** Over an hour of three decisions a second. */
export const MOST_COMMANDS = 12_000;

const count = z.int().check(z.gte(0));
const assetType = z.object({ kind: z.enum(['machine', 'equipment']), id: z.string() });
const at = count;

const commandSchema: z.ZodMiniType<Command> = z.discriminatedUnion('kind', [
  z.object({ at, kind: z.literal('hire'), ...workerPlanSchema.shape }),
  z.object({ at, kind: z.literal('fire'), worker: count }),
  z.object({ at, kind: z.literal('assign'), worker: count, ...workerPlanSchema.shape }),
  z.object({ at, kind: z.literal('buy'), type: assetType }),
  z.object({ at, kind: z.enum(['sell', 'service']), asset: z.extend(assetType, { unit: count }) }),
  z.object({ at, kind: z.literal('maintain'), type: assetType, minutes: z.nullable(z.number()) }),
  z.object({ at, kind: z.literal('rent'), station: z.string(), slots: count }),
  z.object({ at, kind: z.literal('prioritise'), priority: z.array(z.string()) }),
  z.object({ at, kind: z.literal('configure'), activity: z.string(), settings: z.nullable(settingsSchema) }),
]);

/** The commands, or why no game could have recorded them. */
export function fairCommands(data: unknown[]): Command[] | string {
  if (data.length > MOST_COMMANDS) return `It has more than the limit of ${figure(MOST_COMMANDS)} decisions.`;
  const commands: Command[] = [];
  for (const one of data) {
    const command = commandSchema.safeParse(one).data;
    if (!command) return `Decision ${commands.length + 1} is not one that the game makes.`;
    if (command.at < (commands.at(-1)?.at ?? 0)) return `Decision ${commands.length + 1} is out of order.`;
    commands.push(command);
  }
  return commands;
}

/** Whoever may hire for a role may hire into any of its posts, so only the other roles can be at fault. */
function withFixedStaff({ level }: Plant, plan: Plan): Plan {
  return { ...plan, workers: plan.workers.filter(({ role }) => !isOpen(level, LEVER_IDS.workers(role))) };
}

/** The opening plan, or why the game would not have started with it. */
export function fairPlan(plant: Plant, data: unknown): Plan | string {
  const shape = readShape(planSchema, data);
  if (!shape.ok) return `Its opening plan is damaged. ${describeFault(shape.faults[0])}`;
  const plan = shape.value;
  const refusal = planRefusal(plant, plan);
  if (refusal !== undefined) return `Its opening plan is not allowed. ${refusal}`;
  const [change] = changesBetween(
    plant,
    withFixedStaff(plant, withinControls(plant, plan)),
    withFixedStaff(plant, plan),
  );
  return change === undefined ? plan : `Its opening plan changes what the level fixes. ${change}.`;
}
