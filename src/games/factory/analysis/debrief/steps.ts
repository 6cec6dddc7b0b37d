/** Changes worth testing: only those that the level allows, and that the textbook does not rule out. */
import { isOpen } from '../../model/controls';
import { currentPlan } from '../../model/current-plan';
import { leversOf } from '../../model/levers';
import { textbookAnswer } from '../textbook/textbook';
import type { Step } from './finding';
import type { RunRecord } from './record';

/** `false` where the change does not apply. */
export type Option = [control: string, change: string, way?: Step['way']] | false | undefined;

function isSound({ factory }: RunRecord, { control, way }: Step): boolean {
  const { plant } = factory;
  if (!isOpen(plant.level, control)) return false;
  const lever = way && leversOf(plant).find(({ id }) => id === control);
  if (!lever) return true;
  const plan = currentPlan(factory);
  // No cap, or no servicing, lies beyond every number.
  const value = lever.valueIn(plan) ?? (lever.optional ? Infinity : 0);
  const answer = textbookAnswer(plant, plan, control)?.value;
  return way === 'up' ? value < Math.min(lever.most, answer ?? Infinity) : value > Math.max(lever.least, answer ?? 0);
}

/** The first for each control. */
export function distinct(steps: Step[]): Step[] {
  return steps.filter(({ control }, at) => steps.findIndex((other) => other.control === control) === at);
}

export function stepsOf(record: RunRecord, options: Option[]): Step[] {
  const steps = options.flatMap((option) => (option ? { control: option[0], change: option[1], way: option[2] } : []));
  return distinct(steps.filter((step) => isSound(record, step)));
}

export function opposed(one: Step, other: Step): boolean {
  return one.control === other.control && one.way !== other.way;
}

export function isLesson({ factory }: RunRecord, control: string): boolean {
  return factory.plant.level.lesson?.focus?.includes(control) ?? false;
}

/** The textbook's value, where the level is built to teach it. */
export function taughtValue(record: RunRecord, control: string): number | undefined {
  const { factory } = record;
  return isLesson(record, control) ? textbookAnswer(factory.plant, currentPlan(factory), control)?.value : undefined;
}
