/** The model plays any plan and command. These are the checks that the game's screens make on top of it. */
import * as z from 'zod/mini';
import { figure } from '../../../../kit/format';
import { describeFault } from '../../../../kit/reading/fault';
import { readShape } from '../../../../kit/reading/shape-faults';
import type { Command } from '../../model/commands';
import { isOpen, purchasesOf, withinControls } from '../../model/controls';
import { own } from '../../model/format/own';
import { planSchema, settingsSchema, workerPlanSchema, type Plan, type Settings } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { changesBetween } from '../experiments/changes';
import { planRefusal } from '../experiments/trials';

/** Over an hour of three decisions a second. */
const MOST_COMMANDS = 12_000;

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

/**
 * Without what may honestly differ from the default though its control is fixed. Whoever may hire for a role may hire into
 * any of its posts, and a purchase that names no supplier goes to the first.
 */
function comparable(plant: Plant, plan: Plan): Plan {
  const workers = plan.workers.filter(({ role }) => !isOpen(plant.level, LEVER_IDS.workers(role)));
  const buying = purchasesOf(plant).map(({ id, offers }): [string, Settings] => [
    id,
    { supplier: offers.at(0)?.supplier.id, ...own(plan.activities, id) },
  ]);
  return { ...plan, workers, activities: { ...plan.activities, ...Object.fromEntries(buying) } };
}

/** The opening plan, or why the game would not have started with it. */
export function fairPlan(plant: Plant, data: unknown): Plan | string {
  const shape = readShape(planSchema, data);
  if (!shape.ok) return `Its opening plan is damaged. ${describeFault(shape.faults[0])}`;
  const plan = shape.value;
  const refusal = planRefusal(plant, plan);
  if (refusal !== undefined) return `Its opening plan is not allowed. ${refusal}`;
  const [change] = changesBetween(plant, comparable(plant, withinControls(plant, plan)), comparable(plant, plan));
  return change === undefined ? plan : `Its opening plan changes what the level fixes. ${change}.`;
}
