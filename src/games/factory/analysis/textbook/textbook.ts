import type { Plan } from '../../model/format/plan-schema';
import type { Plant } from '../../model/plant';
import type { TextbookAnswer } from './answer';

/** The textbook's answer for a lever, with the rest of the plan as it is, or `undefined` where no formula applies. */
export function textbookAnswer(_plant: Plant, _plan: Plan, _leverId: string): TextbookAnswer | undefined {
  return undefined;
}
