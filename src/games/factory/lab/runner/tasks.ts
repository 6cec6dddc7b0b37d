/** The long jobs that can be sent to a worker. Input and result must survive `structuredClone`. */
import type { Steps } from '../../analysis/experiments/steps';
import { sweepLever, type Sweep, type SweepRequest } from '../../analysis/experiments/sweep';
import { tryPlans, type Conditions, type Run } from '../../analysis/experiments/trials';
import { buildPlant } from '../../model/build-plant';
import type { Level } from '../../model/format/level-schema';
import type { Plan } from '../../model/format/plan-schema';
import { leversOf } from '../../model/levers';

interface Tasks {
  plans: { input: { plans: Plan[]; conditions: Conditions }; result: Run[][] };
  sweep: { input: { plan: Plan; leverId: string; request: SweepRequest; conditions: Conditions }; result: Sweep };
}

export type TaskName = keyof Tasks;
export type ResultOf<Name extends TaskName> = Tasks[Name]['result'];

export interface Task<Name extends TaskName = TaskName> {
  name: Name;
  level: Level;
  input: Tasks[Name]['input'];
}

const TASKS: { [Name in TaskName]: (level: Level, input: Tasks[Name]['input']) => Steps<ResultOf<Name>> } = {
  plans: (level, { plans, conditions }) => tryPlans(buildPlant(level), plans, conditions),
  sweep(level, { plan, leverId, request, conditions }) {
    const plant = buildPlant(level);
    const lever = leversOf(plant).find(({ id }) => id === leverId);
    if (!lever) throw new Error(`This level has no lever called "${leverId}".`);
    return sweepLever(plant, plan, lever, request, conditions);
  },
};

export function* stepsOf<Name extends TaskName>({ name, level, input }: Task<Name>): Steps<ResultOf<Name>> {
  return yield* TASKS[name](level, input);
}
