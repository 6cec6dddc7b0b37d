/** Prints the tables of docs/templates.md: the book's answer beside the best that a sweep of its level finds. */
import { demandFor, leadTimeOf } from '../src/games/factory/analysis/textbook/figures';
import { demandInLeadTime } from '../src/games/factory/analysis/textbook/reorder-point';
import { figure, percent } from '../src/kit/format';
import {
  CAPACITIES,
  LOTS,
  POINTS,
  bestOf,
  plantFor,
  recordAt,
  withEach,
} from '../tests/games/factory/editor/textbook-problems';

const RUNS = 200;
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const steps = (count: number, value: (step: number) => number): number[][] =>
  [...new Set(Array.from({ length: count }, (_, step) => Math.round(value(step))))].map((one) => [one]);

row('Problem', 'Book', 'Best found', 'Three stars: book', 'Half', 'Double');
for (const problem of LOTS) {
  const [plant, [book]] = [plantFor(problem), problem.answer];
  const [best] = bestOf(
    plant,
    steps(61, (step) => book * 2 ** ((step - 30) / 30)),
    RUNS / 4,
  );
  const three = (lot: number): string => percent(recordAt(plant, [lot], RUNS).threeStars);
  row(problem.name, figure(book), figure(best), three(book), three(book / 2), three(2 * book));
}

row(
  'Problem',
  'Book',
  'Best found',
  'Apart',
  'Three stars: book',
  'Half, double',
  'Half the safety stock',
  'Double it',
);
for (const problem of POINTS) {
  const [plant, [book]] = [plantFor(problem), problem.answer];
  const lead = leadTimeOf(plant.suppliers[0].offers[0]);
  const { mean, sd } = demandInLeadTime(demandFor(plant, plant.parts[0])!, { mean: lead.mean / 60, sd: lead.sd / 60 });
  const [best] = bestOf(
    plant,
    steps(13, (step) => book + (sd * (step - 6)) / 8),
    RUNS,
  );
  const three = (point: number): string => percent(recordAt(plant, [point], RUNS).threeStars);
  const apart = `${figure(Math.abs(best - book) / sd)} σ`;
  row(
    problem.name,
    figure(book),
    figure(best),
    apart,
    three(book),
    `${three(book / 2)}, ${three(2 * book)}`,
    three((mean + book) / 2),
    three(2 * book - mean),
  );
}

row('Problem', 'Book', 'Best found', 'Plans tried', 'Of those, with three stars');
for (const problem of CAPACITIES) {
  const [plant, book] = [plantFor(problem), problem.answer];
  const changes = [(n: number) => n - 1, (n: number) => n + 1, (n: number) => Math.floor(n / 2), (n: number) => 2 * n];
  const once = changes.flatMap((change) => withEach(book, change));
  const twice = once.flatMap((counts) => changes.slice(0, 2).flatMap((change) => withEach(counts, change)));
  const sound = [book, ...once, ...twice].filter((counts) => counts.every((count) => count > 0));
  const plans = [...new Map(sound.map((counts) => [String(counts), counts])).values()];
  const starred = plans.filter((counts) => recordAt(plant, counts, 1).threeStars).length;
  row(problem.name, book.join(', '), bestOf(plant, plans, 1).join(', '), figure(plans.length), figure(starred));
}
