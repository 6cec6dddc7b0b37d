/** A lesson's guide: setup one control at a time. */
import type { Lesson } from '../../model/format/lesson-schema';
import type { Plan } from '../../model/format/plan-schema';
import { leversOf, type Lever } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { planControls, type PlanControl } from './plan-controls';

export interface GuideStep extends Omit<NonNullable<Lesson['guide']>[number], 'control'> {
  control: PlanControl;
  /** Missing for a control that is not a number. */
  lever: Lever | undefined;
}

export function guideOf(plant: Plant): GuideStep[] {
  const { guide } = plant.level.lesson ?? {};
  if (!guide) return [];
  const [controls, levers] = [planControls(plant), leversOf(plant)];
  return guide.flatMap((step) => {
    const [control, lever] = [
      controls.find(({ id }) => id === step.control),
      levers.find(({ id }) => id === step.control),
    ];
    return control ? { ...step, control, lever } : [];
  });
}

/** Whether the plan has a value for the step, within the step's range. */
export function isTaken({ lever, least, most = Infinity }: GuideStep, plan: Plan): boolean {
  if (!lever) return true;
  const value = lever.valueIn(plan);
  if (value === undefined) return lever.optional && least === undefined;
  return value >= (least ?? 0) && value <= most;
}

/** Where a reload picks up: the first step still to take, or one past the last. */
export function stepReached(steps: GuideStep[], plan: Plan): number {
  const first = steps.findIndex((step) => !isTaken(step, plan));
  return first < 0 ? steps.length : first;
}
