/** What an estimate must say: an answer, or a formula and something that the formula fits. */
import { quoted, type Fault } from '../../../../kit/reading/fault';
import type { Activity, AssetType, Plant } from '../plant';
import { unknownId } from './fault';
import { FORMULAS, type EstimateSpec, type Formula } from './lesson-schema';

/** Something that a formula may be of, and what it lacks for that formula, if anything. */
type Subject = [id: string, lack: string | false];

function ofActivity({ level }: Plant, activity: Activity, formula: Formula): Subject[] {
  const field = FORMULAS[formula];
  if (activity.kind === 'transport' && field === 'cap') return [[activity.id, !activity.capUntil && 'a "capUntil"']];
  const steady = level.orders.some(({ count }) => count > 1);
  const subject = (lack: string | false): Subject[] => [[activity.id, steady ? lack : 'a series of orders']];
  if (activity.kind === 'operation' && field === 'batch') {
    if (activity.setup === 0 || activity.machine.spec.costPerHour === 0) return subject('a setup that costs something');
    return subject(activity.output.part.holdingCostPerHour === 0 && 'a holding cost for its output');
  }
  if (activity.kind !== 'purchase' || (field !== 'quantity' && field !== 'reorderPoint')) return [];
  if (activity.offers.length === 0) return subject('a supplier');
  return subject(field === 'quantity' && activity.dock.part.holdingCostPerHour === 0 && 'a holding cost for its part');
}

function ofAsset({ level }: Plant, { id, kind, spec }: AssetType, formula: Formula): Subject[] {
  const field = FORMULAS[formula];
  if (field === 'maintenance') return [[id, !(spec.failures && spec.maintenance) && '"failures" and "maintenance"']];
  if (field !== 'machines' || kind !== 'machine') return [];
  return [[id, !level.orders.some(({ count }) => count > 1) && 'a series of orders']];
}

const SUBJECT_NAMES = {
  machines: 'machine',
  maintenance: 'machine or equipment',
  quantity: 'purchase',
  reorderPoint: 'purchase',
  batch: 'operation',
  cap: 'transport',
};

function faultOf(plant: Plant, place: string, { answer, formula, of }: EstimateSpec): Fault | undefined {
  if ((answer === undefined) === (formula === undefined)) {
    return { place, message: 'needs either an "answer" or a "formula". Give one of them.' };
  }
  if (formula === undefined) {
    return of === undefined ? undefined : { place: `${place}.of`, message: 'goes with a "formula". Remove it.' };
  }
  const what = SUBJECT_NAMES[FORMULAS[formula]];
  if (of === undefined) return { place: `${place}.of`, message: `is missing. Add it, as the id of the ${what}.` };
  const subjects = new Map([
    ...plant.assetTypes.flatMap((type) => ofAsset(plant, type, formula)),
    ...plant.activities.flatMap((activity) => ofActivity(plant, activity, formula)),
  ]);
  const lack = subjects.get(of);
  if (lack === undefined) return unknownId(`${place}.of`, what, of, subjects.keys());
  if (lack === false) return undefined;
  return { place, message: `${quoted(formula)} of ${quoted(of)} needs ${lack}. Add that, or give an "answer".` };
}

export function* estimateFaults(plant: Plant): Generator<Fault> {
  const asked = new Set<string>();
  for (const [index, estimate] of (plant.level.lesson?.estimates ?? []).entries()) {
    const place = `estimates[${index}]`;
    // A student's number is stored under its question.
    if (asked.has(estimate.question)) yield { place: `${place}.question`, message: 'is asked twice. Reword one.' };
    asked.add(estimate.question);
    const fault = faultOf(plant, place, estimate);
    if (fault) yield fault;
  }
}
