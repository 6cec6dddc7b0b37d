/** What the form warns of: settings that are allowed, and would be unfair to students. */
import { listed } from '../../../kit/format';
import type { Assignment } from '../../assignment/assignment';
import { unvettedLevels } from '../../assignment/fair-seeds';
import { assignedLevel } from '../../grading/levels';

/** The built-in level on which one run says least about the plan. */
const LUCKY_LEVEL = 'desk-lamps';

export function luckCautions(assignment: Assignment): string[] {
  if (assignment.grading.basis === 'plan') return [];
  const unvetted = unvettedLevels(assignment).map(({ title }) => title);
  const lucky = assignment.levels.find(({ id }) => id === LUCKY_LEVEL);
  return [
    unvetted.length > 0 &&
      `This assignment’s luck has not been checked on ${listed(unvetted)}. The right answer may miss three stars, for some variants or for all, and a retry has the same luck. Grade on the opening plan to even it out.`,
    lucky &&
      `Grade ${lucky.title} on the opening plan. Luck is large there: one run can reward too little safety stock.`,
  ].filter((text) => typeof text === 'string');
}

/** The built-in levels' questions can all be answered without the lab. */
export function labCautions({ labOpen, levels }: Assignment): string[] {
  if (labOpen) return [];
  return levels
    .filter(({ text }) => text !== undefined)
    .flatMap((assigned) =>
      (assignedLevel(assigned, {}).lesson?.questions ?? [])
        .filter((question) => /\blab\b/i.test(question))
        .map(
          (question) =>
            `The lab is closed, but ${assigned.title} asks: “${question}” Open the lab, or tell students what to do instead.`,
        ),
    );
}
