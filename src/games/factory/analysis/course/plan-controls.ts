/** The plan's controls as the screen has them, and which of them a level leaves open. */
import { DUTIES, PRIORITY, isOpen } from '../../model/controls';
import { ROLES } from '../../model/format/plan-schema';
import { LEVER_IDS } from '../../model/levers';
import type { Activity, Plant, Station } from '../../model/plant';
import { CONTROLS, PLAN_STEPS, REASSIGN, type Advice, type PlanStep, type Remedy } from '../advice';
import { stationOf } from '../flows';

export interface PlanControl {
  /** As a lesson names it. */
  id: string;
  /** As a remedy names it. */
  key: string;
  step: PlanStep;
  open: boolean;
  /** Where on the floor it takes effect. */
  station?: Station;
}

type Placed = Omit<PlanControl, 'open'>;

export const SETTINGS_OF = {
  purchase: ['supplier', 'reorderPoint', 'quantity'],
  transport: ['unitLoad', 'cap'],
  operation: ['batch'],
  shipping: [],
} as const;

export function settingKeys(activity: Activity): string[] {
  return SETTINGS_OF[activity.kind].map((field) => CONTROLS.setting(activity, field));
}

function* place({ assetTypes, stations, activities }: Plant): Generator<Placed> {
  for (const role of ROLES) yield { id: LEVER_IDS.workers(role), key: CONTROLS.workers(role), step: 'resources' };
  for (const type of assetTypes) {
    const where = { step: 'resources', station: type.kind === 'machine' ? type.station : undefined } as const;
    yield { id: LEVER_IDS.assets(type), key: CONTROLS.assets(type), ...where };
    if (type.spec.maintenance) yield { id: LEVER_IDS.interval(type), key: CONTROLS.interval(type), ...where };
  }
  for (const station of stations) {
    if (station.spec.kind === 'storage')
      yield { id: LEVER_IDS.slots(station), key: CONTROLS.slots(station), step: 'slots', station };
  }
  for (const activity of activities) {
    const where = { step: activity.kind === 'purchase' ? 'buying' : 'loads', station: stationOf(activity) } as const;
    for (const field of SETTINGS_OF[activity.kind])
      yield { id: LEVER_IDS.setting(activity, field), key: CONTROLS.setting(activity, field), ...where };
  }
  yield { id: DUTIES, key: REASSIGN.control, step: 'duties' };
  yield { id: PRIORITY, key: PRIORITY, step: 'priorities' };
}

/** The panels ask for these at every redraw. */
const known = new WeakMap<Plant, Map<string, PlanControl>>();

function byKey(plant: Plant): Map<string, PlanControl> {
  const controls =
    known.get(plant) ??
    new Map([...place(plant)].map((control) => [control.key, { ...control, open: isOpen(plant.level, control.id) }]));
  known.set(plant, controls);
  return controls;
}

export function planControls(plant: Plant): PlanControl[] {
  return [...byKey(plant).values()];
}

export function isOpenKey(plant: Plant, key: string): boolean {
  return byKey(plant).get(key)?.open ?? false;
}

/** The steps of setup in which there is something to decide. */
export function openSteps(plant: Plant): PlanStep[] {
  const steps = new Set(planControls(plant).flatMap(({ open, step }) => (open ? step : [])));
  return PLAN_STEPS.filter((step) => steps.has(step));
}

/** So many controls fit the panel of a small screen. */
const FEW_CONTROLS = 4;

/** Whether there is so little to decide that it needs no steps. */
export function showsAtOnce(plant: Plant): boolean {
  return openSteps(plant).length < 2 || planControls(plant).filter(({ open }) => open).length <= FEW_CONTROLS;
}

const HIRE_VERSATILE: Remedy = { label: 'Hire a worker', step: 'resources', control: CONTROLS.workers('versatile') };

/** The remedy, or one that does as well, if the level lets the player use it. */
export function usableRemedy(plant: Plant, remedy: Remedy | undefined): Remedy | undefined {
  const hiring = ROLES.some((role) => remedy?.control === CONTROLS.workers(role));
  return [remedy, hiring ? HIRE_VERSATILE : undefined].find((one) => one && isOpenKey(plant, one.control));
}

/** The same advice, with no link to a fixed control. */
export function usableAdvice(plant: Plant, advice: Advice): Advice {
  if (!plant.level.lesson?.controls) return advice;
  const [remedy, orElse] = [advice.remedy, advice.orElse].flatMap((one) => usableRemedy(plant, one) ?? []);
  return { ...advice, remedy, orElse };
}

/** Whether kanban cards are all that is open among the loads, batches and caps. */
export function opensOnlyCards(plant: Plant): boolean {
  const lines = plant.activities.filter((activity) => activity.kind === 'transport' && activity.capUntil);
  const cards = new Set(lines.map((line) => CONTROLS.setting(line, 'cap')));
  return planControls(plant).every(({ open, step, key }) => !open || step !== 'loads' || cards.has(key));
}
