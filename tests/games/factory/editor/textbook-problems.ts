/** Problems with answers worked by hand, and what the levels made from them really earn. */
import { toEnd } from '../../../../src/games/factory/analysis/experiments/steps';
import { replicate } from '../../../../src/games/factory/analysis/replications';
import type { Entries, Form } from '../../../../src/games/factory/editor/templates/template';
import { TEMPLATES, makeLevel } from '../../../../src/games/factory/editor/templates/templates';
import { leversOf, withLever } from '../../../../src/games/factory/model/levers';
import type { Plant } from '../../../../src/games/factory/model/plant';
import { plantFrom } from '../builders';

export interface TextbookProblem {
  name: string;
  id: string;
  form: Form;
  /** A value for each of the level's controls. */
  answer: number[];
}

export function formFor(id: string, values: Entries, rows?: Entries[]): Form {
  const { example } = TEMPLATES.find((template) => template.id === id)!;
  return { values: { ...example.values, ...values }, rows: rows ?? example.rows };
}

function problem(id: string, name: string, answer: number[], values: Entries, rows?: Entries[]): TextbookProblem {
  return { id, name, answer, form: formFor(id, values, rows) };
}

const lot = (
  demand: string,
  orderCost: string,
  holding: string,
  answer: number,
  more: Entries = {},
  breaks: string[][] = [],
) =>
  problem(
    'order-quantity',
    `D ${demand} ${more.demandPer ?? 'a year'}, S $${orderCost}, H ${more.holdingIn ? `${holding}%` : `$${holding}`}${breaks.map(([from, price]) => `, $${price} from ${from}`).join('')}`,
    [answer],
    { demand, orderCost, holding, ...more },
    breaks.map(([from, price]) => ({ from, price })),
  );
const OF_PRICE = { holdingIn: '% of its price' };

export const LOTS = [
  lot('1,000', '10', '0.50', 200),
  lot('12,000', '50', '3', 632),
  lot('250,000', '120', '0.40', 12_247),
  lot('5,000', '49', '20', 1000, { ...OF_PRICE, price: '5' }, [
    ['1,000', '4.80'],
    ['2,000', '4.75'],
  ]),
  lot('60', '25', '40', 9, { price: '300' }),
  lot('18', '45', '25', 75, { ...OF_PRICE, demandPer: 'a week', price: '60' }),
  lot('40', '30', '2', 548, { demandPer: 'a day' }),
  lot('816', '12', '4', 100, { price: '20' }, [
    ['50', '18'],
    ['80', '17'],
    ['100', '16'],
  ]),
  lot('4,000', '30', '40', 866, { ...OF_PRICE, price: '0.90' }, [
    ['500', '0.80'],
    ['5,000', '0.79'],
  ]),
];

const point = (demand: number, demandSd: number, lead: number, leadSd: number, service: number, answer: number) =>
  problem(
    'safety-stock',
    `d ${demand} ± ${demandSd}, L ${lead} ± ${leadSd}, ${service}%`,
    [answer],
    Object.fromEntries(
      Object.entries({ demand, demandSd, lead, leadSd, service }).map(([key, value]) => [key, String(value)]),
    ),
  );

export const POINTS = [
  point(150, 16, 5, 1, 95, 1004),
  point(15, 5, 2, 0, 90, 40),
  point(10, 0, 6, 1, 98, 81),
  point(60, 7, 6, 0, 95, 389),
  point(100, 10, 4, 0, 99, 447),
  point(2500, 500, 14, 7, 90, 57_563),
  point(20, 12, 9, 2, 99, 306),
];

const line = (demand: string, demandPer: string, timeIn: string, times: number[], answer: number[]) =>
  problem(
    'line',
    `${demand} ${demandPer}; ${times.join(', ')} ${timeIn}`,
    answer,
    { demand, demandPer, timeIn },
    times.map((time, index) => ({ name: `Step ${index + 1}`, time: String(time) })),
  );

const assembly = (demand: string, demandPer: string, parts: number[][], time: number, answer: number[]) =>
  problem(
    'assembly',
    `${demand} ${demandPer}; ${parts.map((part) => part.join(' × ')).join(', ')}, then ${time} minutes`,
    answer,
    { demand, demandPer, assembly: String(time) },
    parts.map(([each, minutes], index) => ({
      name: `part ${'abcd'[index]}`,
      each: String(each),
      time: String(minutes),
    })),
  );

export const CAPACITIES = [
  line('400', 'a day', 'minutes', [1, 3, 2, 0.8], [1, 3, 2, 1]),
  line('12', 'an hour', 'minutes', [5, 10, 15], [1, 2, 3]),
  assembly(
    '600',
    'a week',
    [
      [1, 3],
      [4, 2.5],
    ],
    6,
    [1, 3, 2],
  ),
  line('250,000', 'a year', 'seconds', [20, 59, 45, 200, 30, 85], [1, 3, 2, 7, 2, 3]),
  line('10', 'a week', 'hours', [3, 9], [1, 3]),
  assembly(
    '50',
    'a day',
    [
      [2, 11],
      [12, 1],
      [1, 4],
      [6, 7],
    ],
    25,
    [3, 2, 1, 5, 3],
  ),
];

export function plantFor({ id, form }: Pick<TextbookProblem, 'id' | 'form'>): Plant {
  return plantFrom(JSON.stringify(toEnd(makeLevel(id, form))));
}

/** With these values of the open controls, over seeds from 1. */
export function recordAt(plant: Plant, values: number[], runs: number) {
  const { lesson, defaultPlan } = plant.level;
  const plan = values.reduce((before, value, index) => {
    const lever = leversOf(plant).find(({ id }) => id === lesson!.controls![index])!;
    return withLever(before, lever, Math.min(Math.round(value), lever.most));
  }, defaultPlan);
  const played = replicate(plant, plan, 1, runs);
  const share = (test: (run: (typeof played)[number]) => boolean) => played.filter(test).length / runs;
  const won = share(({ result }) => result === 'completed');
  return {
    won,
    score: won < 0.5 ? -Infinity : played.reduce((total, { score }) => total + score, 0) / runs,
    threeStars: share(({ stars }) => stars === 3),
    twoStars: share(({ stars }) => stars >= 2),
  };
}

/** The candidate with the highest mean score. */
export function bestOf(plant: Plant, candidates: number[][], runs: number): number[] {
  const scores = candidates.map((values) => recordAt(plant, values, runs).score);
  return candidates[scores.indexOf(Math.max(...scores))];
}

/** The answer with each count in turn changed. */
export function withEach(answer: number[], change: (count: number) => number): number[][] {
  return answer.map((_, step) => answer.map((count, index) => (index === step ? change(count) : count)));
}
