import type { Activity, AssetType, Station } from '../model/plant';

/** The steps of setup, which are also the sections of the plan while it runs. */
export const PLAN_STEPS = ['resources', 'slots', 'loads', 'buying', 'duties', 'priorities'] as const;
export type PlanStep = (typeof PLAN_STEPS)[number];

/** A link to the control that can mend something. `control` is unique within the plan. */
export interface Remedy {
  label: string;
  step: PlanStep;
  control: string;
}

/** Something in the way, in a student's words. */
export interface Advice {
  text: string;
  /** A shorter form, for a badge that already stands at the place. */
  brief?: string;
  remedy?: Remedy;
  orElse?: Remedy;
  /** The index of the bin that is too small, if one is. */
  bin?: number;
}

export const CONTROLS = {
  workers: (role: string): string => `workers-${role}`,
  assets: (type: AssetType): string => `assets-${type.index}`,
  interval: (type: AssetType): string => `interval-${type.index}`,
  slots: (station: Station): string => `slots-${station.index}`,
  setting: (activity: Activity, field: string): string => `${field}-${activity.index}`,
};

export function buyMore(type: AssetType): Remedy {
  return { label: 'Buy one', step: 'resources', control: CONTROLS.assets(type) };
}

export function setServiceInterval(type: AssetType): Remedy {
  return { label: 'Set a service interval', step: 'resources', control: CONTROLS.interval(type) };
}

export function hireFor({ kind }: Activity): Remedy {
  const [role, label] = kind === 'transport' ? ['handler', 'Hire a handler'] : ['operator', 'Hire an operator'];
  return { label, step: 'resources', control: CONTROLS.workers(role) };
}

export const REASSIGN: Remedy = { label: 'Change who does what', step: 'duties', control: 'duties' };

export function rentMore(station: Station): Remedy {
  return { label: 'Rent more slots', step: 'slots', control: CONTROLS.slots(station) };
}

export function changeCap(activity: Activity, label: string = 'Change the cap'): Remedy {
  return { label, step: 'loads', control: CONTROLS.setting(activity, 'cap') };
}

export function changeReorderPoint(activity: Activity): Remedy {
  return { label: 'Raise the reorder point', step: 'buying', control: CONTROLS.setting(activity, 'reorderPoint') };
}

/** The control for how much an activity does at a time. Shipping has none: the customer decides. */
export function changeSize(activity: Activity): Remedy | undefined {
  if (activity.kind === 'shipping') return undefined;
  if (activity.kind === 'purchase') {
    return { label: 'Change the order quantity', step: 'buying', control: CONTROLS.setting(activity, 'quantity') };
  }
  return activity.kind === 'transport'
    ? { label: 'Change the unit load', step: 'loads', control: CONTROLS.setting(activity, 'unitLoad') }
    : { label: 'Change the batch size', step: 'loads', control: CONTROLS.setting(activity, 'batch') };
}
