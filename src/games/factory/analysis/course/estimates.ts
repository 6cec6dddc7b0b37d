/** The numbers that a lesson asks for before a run, and their right answers. */
import type { Fault } from '../../../../kit/reading/fault';
import { buildPlant } from '../../model/build-plant';
import { inVariant } from '../../model/format/fault';
import { FORMULAS, type EstimateSpec, type Formula } from '../../model/format/lesson-schema';
import type { Level } from '../../model/format/level-schema';
import type { Plant } from '../../model/plant';
import { variantOf } from '../../model/variants';
import type { Figure } from '../textbook/answer';
import { formulaFor } from '../textbook/textbook';

export interface Estimate {
  question: string;
  /** Such as "sacks"; empty if there is none. */
  unit: string;
  expected: number;
  /** How far out an answer may be, as a share of `expected`: 0.05 is 5% either way. */
  tolerance: number;
  /** The calculation, a sentence to a line. Empty where the level gives the answer itself. */
  working: string[];
}

const USUAL_TOLERANCE = 0.05;
/** Keeps an answer at the very edge from failing on the last bit of a float. */
const HAIR = 1e-9;

function leverFor(formula: Formula, of: string): string {
  const field = FORMULAS[formula];
  return field === 'machines' || field === 'maintenance' ? `${field}.${of}` : `activities.${of}.${field}`;
}

/** Where a formula needs a supplier, a batch or a count of machines, it takes the default plan's. */
function figureFor(plant: Plant, { answer, formula, of = '' }: EstimateSpec): Figure | undefined {
  if (formula) return formulaFor(plant, plant.level.defaultPlan, leverFor(formula, of))?.figures[formula];
  return answer === undefined ? undefined : { value: answer, working: [] };
}

/** One whose formula has no answer, such as the best interval where servicing never pays, is not asked. */
export function estimatesOf(plant: Plant): Estimate[] {
  return (plant.level.lesson?.estimates ?? []).flatMap((spec) => {
    const { question, unit = '', tolerance = USUAL_TOLERANCE } = spec;
    const figure = figureFor(plant, spec);
    return figure ? { question, unit, expected: figure.value, tolerance, working: figure.working } : [];
  });
}

export function unasked(level: Level): Fault[] {
  const message = 'its formula has no answer with these figures, so it is not asked. Give an "answer".';
  const plant = buildPlant(level);
  return (level.lesson?.estimates ?? []).flatMap((spec, index) =>
    figureFor(plant, spec)
      ? []
      : {
          place: `lesson.estimates[${index}]`,
          message,
          plain: `estimate ${index + 1} has no answer with these figures, so it is not asked. Give the answer yourself.`,
        },
  );
}

/** The estimates that are left out, in the level and in each variant. */
export function estimateWarnings(level: Level): Fault[] {
  const inVariants = (level.variants ?? []).flatMap((_, index) =>
    inVariant(index + 1, unasked(variantOf(level, index + 1))),
  );
  return [...unasked(level), ...inVariants];
}

export function isCloseEnough(
  { expected, tolerance }: Pick<Estimate, 'expected' | 'tolerance'>,
  value: number | null,
): boolean {
  return value !== null && Math.abs(value - expected) <= Math.abs(expected) * (tolerance + HAIR);
}
