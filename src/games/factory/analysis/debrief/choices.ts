/** A plan's open controls in words, for someone who must judge it without the setup screen. */
import { capitalised, counted } from '../../../../kit/format';
import { DUTIES, PRIORITY, isOpen, openLevers, purchasesOf } from '../../model/controls';
import { own } from '../../model/format/own';
import type { Plan } from '../../model/format/plan-schema';
import { LEVER_IDS, type Lever } from '../../model/levers';
import type { Plant } from '../../model/plant';
import { changesBetween } from '../experiments/changes';
import { valueName } from '../experiments/curve';

/** With more open levers than this, those outside the lesson's focus are gathered by kind. */
const MOST_SINGLY = 6;

export interface Choice {
  name: string;
  value: string;
}

export interface Choices {
  /** The lesson's focus first. */
  main: Choice[];
  /** One for each kind of control, such as "Batch size": "Cut 5, Drill 2". */
  rest: Choice[];
}

function focusOf(plant: Plant): Lever[] {
  const levers = openLevers(plant);
  return (plant.level.lesson?.focus ?? []).flatMap((id) => levers.filter((lever) => lever.id === id));
}

function choiceOf(lever: Lever, plan: Plan): Choice {
  return { name: lever.name, value: valueName(lever, lever.valueIn(plan)) };
}

/** A lever's name is "subject: setting", except that a role's is the role alone. */
function sortOf({ name }: Lever): { kind: string; subject: string } {
  const colon = name.lastIndexOf(': ');
  if (colon < 0) return { kind: 'Workers', subject: name };
  const setting = name.slice(colon + 2);
  return { kind: setting === 'how many' ? 'Owned' : capitalised(setting), subject: name.slice(0, colon) };
}

function gathered(levers: Lever[], plan: Plan): Choice[] {
  const kinds = new Map<string, string[]>();
  for (const lever of levers) {
    const value = lever.valueIn(plan);
    const { kind, subject } = sortOf(lever);
    if (value === undefined || (value === 0 && (kind === 'Workers' || kind === 'Owned'))) continue;
    kinds.set(kind, [...(kinds.get(kind) ?? []), `${subject} ${valueName(lever, value)}`]);
  }
  return [...kinds].map(([name, values]) => ({ name, value: values.join(', ') }));
}

/** The controls that are not numbers. */
function otherChoices(plant: Plant, plan: Plan): Choice[] {
  const { level, activities } = plant;
  const suppliers = purchasesOf(plant).flatMap((purchase) => {
    const { id, offers, dock } = purchase;
    const chosen = offers.find(({ supplier }) => supplier.id === own(plan.activities, id)?.supplier);
    const open = offers.length > 1 && isOpen(level, LEVER_IDS.setting(purchase, 'supplier'));
    return open && chosen ? `${capitalised(dock.part.plural)} from ${chosen.supplier.name}` : [];
  });
  const tied = isOpen(level, DUTIES) ? plan.workers.filter((worker) => worker.activities).length : 0;
  const first = isOpen(level, PRIORITY) ? activities.find(({ id }) => id === plan.priority.at(0)) : undefined;
  return [
    { name: 'Supplier', value: suppliers.join(', ') },
    { name: 'Duties', value: tied > 0 ? `${counted(tied, 'worker')} kept to chosen jobs` : '' },
    { name: 'First priority', value: first?.name ?? '' },
  ].filter(({ value }) => value !== '');
}

export function choicesOf(plant: Plant, plan: Plan): Choices {
  const focus = focusOf(plant);
  const others = openLevers(plant).filter(({ id }) => !focus.some((lever) => lever.id === id));
  const few = focus.length + others.length <= MOST_SINGLY;
  return {
    main: (few ? [...focus, ...others] : focus).map((lever) => choiceOf(lever, plan)),
    rest: [...gathered(few ? [] : others, plan), ...otherChoices(plant, plan)],
  };
}

/** What best tells `plan` from `beside`: the first lever on which they differ, the lesson's own first. */
export function mainDecision(plant: Plant, plan: Plan, beside: Plan): string {
  const focus = focusOf(plant);
  const differing = [...focus, ...openLevers(plant)].find((lever) => lever.valueIn(plan) !== lever.valueIn(beside));
  const lever = differing ?? focus.at(0);
  if (!lever) return changesBetween(plant, beside, plan).at(0) ?? 'The same opening plan';
  const { name, value } = choiceOf(lever, plan);
  return `${name} = ${value}`;
}
