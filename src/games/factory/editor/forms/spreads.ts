/** A random value as a teacher meets it: a kind of spread, and a box for each of its figures. */
import type { DIST_NAMES, Dist } from '../../model/dist';
import { meanOf } from '../../model/dist-shape';
import type { Draft } from '../draft/draft';
import type { RandomField } from './fields';
import { figureText, readInUnit, readNumber, type Entered } from './figures';
import { refusalAt } from './shape';

export type SpreadName = 'fixed' | (typeof DIST_NAMES)[number];

interface Spread {
  label: string;
  figures: string[];
  /** Its figures for a mean of 1. */
  usual: number[];
}

export const SPREADS: Record<SpreadName, Spread> = {
  fixed: { label: 'Always', figures: ['Value'], usual: [1] },
  uniform: { label: 'Anywhere in a range (uniform)', figures: ['Least', 'Most'], usual: [0.5, 1.5] },
  triangular: {
    label: 'A range with a peak (triangular)',
    figures: ['Least', 'Likeliest', 'Most'],
    usual: [0.5, 1, 1.5],
  },
  normal: { label: 'A bell curve (normal)', figures: ['Mean', 'Standard deviation'], usual: [1, 0.2] },
  lognormal: { label: 'With a long tail (lognormal)', figures: ['Mean', 'Standard deviation'], usual: [1, 0.4] },
  exponential: { label: 'Purely by chance (exponential)', figures: ['Mean'], usual: [1] },
  weibull: { label: 'With wear (Weibull)', figures: ['Shape', 'Scale'], usual: [2, 1.1284] },
};

const ABOVE_ZERO = ['Mean', 'Shape', 'Scale'];

export function spreadOf(value: Dist | undefined): SpreadName {
  return typeof value === 'object' ? (Object.keys(value)[0] as SpreadName) : 'fixed';
}

export function unitOfFigure(figure: string, unit: string): string {
  return figure === 'Shape' ? '' : unit;
}

function distOf(name: SpreadName, figures: number[]): Dist {
  return name === 'fixed' ? figures[0] : ({ [name]: figures.length === 1 ? figures[0] : figures } as Dist);
}

export function spreadTexts(value: Dist | undefined): string[] {
  return (typeof value === 'object' ? Object.values(value).flat() : [value]).map((figure) => figureText(figure, ''));
}

/** Another kind of spread with the same mean. */
export function respread(value: Dist | undefined, name: SpreadName): Dist {
  const mean = meanOf(value ?? 0) || 1;
  const { figures, usual } = SPREADS[name];
  const scaled = usual.map((each, index) => (figures[index] === 'Shape' ? each : Number((each * mean).toPrecision(4))));
  return distOf(name, scaled);
}

export function readSpread(draft: Draft, field: RandomField, name: SpreadName, texts: string[]): Entered<Dist> {
  if (name === 'fixed') return readNumber(draft, field, texts[0]);
  const { figures } = SPREADS[name];
  const values: number[] = [];
  for (const [index, figure] of figures.entries()) {
    const { value, problem } = readInUnit(texts[index], unitOfFigure(figure, field.unit));
    if (value === undefined) return { problem: `${figure}: ${problem ?? 'this needs a number.'}` };
    if (value < 0) return { problem: `${figure} cannot be negative.` };
    if (value === 0 && (ABOVE_ZERO.includes(figure) || figure === 'Most'))
      return { problem: `${figure} must be above 0.` };
    if (figures[0] === 'Least' && value < (values.at(-1) ?? 0)) {
      return { problem: `${figure} cannot be below ${figures[index - 1].toLowerCase()}. Change one of them.` };
    }
    values.push(value);
  }
  const refusal = refusalAt(draft, field.path, distOf(name, values));
  return refusal === undefined ? { value: distOf(name, values) } : { problem: `This ${refusal}` };
}
