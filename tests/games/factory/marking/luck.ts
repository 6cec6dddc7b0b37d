/** Whether one seed's luck would set anybody's grade on the built-in levels. */
import { replicate } from '../../../../src/games/factory/analysis/replications';
import { textbookPlan } from '../../../../src/games/factory/analysis/textbook/textbook';
import type { Plan } from '../../../../src/games/factory/model/format/plan-schema';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { variantCount } from '../../../../src/games/factory/model/variants';
import { campaignText, plantFrom } from '../builders';
import { solved, solvedFiles, solvedVariants } from '../course/best-plans';

interface Trial {
  name: string;
  plant: Plant;
  plan: Plan;
  /** Whether the plan should earn three stars. */
  deserving: boolean;
}

function trialsOf(name: string, plant: Plant, best: Plan): Trial[] {
  const textbook = plant.level.lesson ? textbookPlan(plant, best) : undefined;
  const differs = JSON.stringify(textbook) !== JSON.stringify(best);
  return [
    ...(textbook ? [{ name: `${name}: the textbook’s plan`, plant, plan: textbook, deserving: true }] : []),
    ...(differs ? [{ name: `${name}: the best plan`, plant, plan: best, deserving: true }] : []),
    { name: `${name}: the default plan`, plant, plan: plant.level.defaultPlan, deserving: false },
  ];
}

/** The guided level has nothing to solve: it hands the player a sound plan. */
const guided = plantFrom(campaignText('01-bird-boxes.json'));

const TRIALS: Trial[] = [
  { name: `${guided.level.id}: the default plan`, plant: guided, plan: guided.level.defaultPlan, deserving: true },
  ...solvedFiles.flatMap((file) => {
    const { level, plant, best } = solved(file);
    if (variantCount(level) === 0) return trialsOf(level.id, plant, best);
    return solvedVariants(file).flatMap((one) => trialsOf(`${level.id} ${one.number}`, one.plant, one.best));
  }),
];

export const triedLevels = [...new Set(TRIALS.map(({ plant }) => plant.level.id))];

/** Each plan that gets three stars and should not, or the reverse. Lazy, so that a search can stop at the first. */
export function* injustices(seed: number) {
  for (const { name, plant, plan, deserving } of TRIALS) {
    if ((replicate(plant, plan, seed, 1)[0].stars === 3) !== deserving) yield name;
  }
}
