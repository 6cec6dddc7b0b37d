/** That the variants teach alike, and that one answer does not serve them all. The seeds set neither plans nor stars. */
import { describe, expect, test } from 'vitest';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { textbookPlan } from '../../../../src/games/factory/analysis/textbook/textbook';
import { withinControls } from '../../../../src/games/factory/model/controls';
import { planFaults } from '../../../../src/games/factory/model/format/plan-faults';
import type { Plan } from '../../../../src/games/factory/model/format/plan-schema';
import type { Plant } from '../../../../src/games/factory/model/plant';
import type { Report } from '../../../../src/games/factory/model/report';
import { solvedFiles, solvedVariants } from './best-plans';

/** Few, since there are 56 variants. The margins are wide: docs/levels.md has the figures from more runs. */
const RUNS = 5;

const played = new Map<string, Report>();

function run(plant: Plant, plan: Plan, seed: number) {
  const key = JSON.stringify([plant.level, plan, seed]);
  if (!played.has(key)) played.set(key, replicate(plant, plan, seed, 1)[0]);
  return played.get(key)!;
}

/** Whether this holds in most of the runs. It stops as soon as that is settled. */
function mostly(plant: Plant, plan: Plan, holds: (report: Report) => boolean) {
  expect([...planFaults(plant, plan)]).toEqual([]);
  let [yes, no] = [0, 0];
  while (Math.max(yes, no) < RUNS / 2) {
    if (holds(run(plant, plan, 1 + yes + no))) yes++;
    else no++;
  }
  return yes > no;
}

const threeStars = ({ stars }: Report) => stars === 3;

describe.each(solvedFiles.slice(4))('%s', (file) => {
  const variants = solvedVariants(file);

  test('has at least eight variants', () => {
    expect(variants.length).toBeGreaterThanOrEqual(8);
  });

  describe.each(variants)('variant $number', ({ number, plant, best }) => {
    const { defaultPlan, lesson } = plant.level;

    test('its best plan and the textbook’s earn three stars in most runs, and the default wins with one at most', () => {
      expect(withinControls(plant, best)).toEqual(best);
      expect(mostly(plant, best, threeStars)).toBe(true);
      expect(mostly(plant, textbookPlan(plant, best)!, threeStars)).toBe(true);
      expect(mostly(plant, defaultPlan, ({ result, stars }) => result === 'completed' && stars <= 1)).toBe(true);
      const { minutes } = run(plant, best, 1);
      expect(minutes / (lesson?.speed ?? 4) / 60).toSatisfy((real: number) => real >= 4 && real <= 15);
    });

    test('its best plan misses three stars on most of the others', () => {
      const others = variants.filter((other) => other.number !== number);
      let missed = 0;
      for (const { plant: other } of others) {
        const copied = withinControls(other, best);
        // A plan that the other variant refuses is no evidence either way.
        if (planFaults(other, copied).next().done && !mostly(other, copied, threeStars)) missed++;
        if (missed > others.length / 2) break;
      }
      expect(missed).toBeGreaterThan(others.length / 2);
    });
  });
});
