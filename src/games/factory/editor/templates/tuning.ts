/** What the templates share in playing a level to set its prices and its stars. */
import type { Steps } from '../../analysis/experiments/steps';
import type { Stars } from '../../analysis/solver/stars';
import { buildPlant } from '../../model/build-plant';
import { levelSchema } from '../../model/format/level-schema';
import { leversOf, withLever } from '../../model/levers';
import { replay } from '../../model/replay';
import { reportOn, type Report } from '../../model/report';
import type { Factory } from '../../model/state';
import type { Draft } from '../draft/draft';

/** Apart from the solver's seeds, the lab's and the tests'. */
const FIRST_SEED = 3_000_001;

/** Values for some controls, by their ids. The rest are the default plan's. */
export type Moves = Record<string, number>;

/** Gives the draft's run on each of a row of seeds. */
export function playerOf(draft: Draft, moves: Moves): (run: number) => Factory {
  const plant = buildPlant(levelSchema.parse(draft));
  const moved = leversOf(plant).filter(({ id }) => id in moves);
  const plan = moved.reduce((before, lever) => withLever(before, lever, moves[lever.id]), plant.level.defaultPlan);
  return (run) => replay(plant, { seed: FIRST_SEED + run, plan, commands: [] });
}

/** For a level with no luck in it. */
export function playOnce(draft: Draft, moves: Moves = {}): Report {
  return reportOn(playerOf(draft, moves)(0));
}

export function* playOften(draft: Draft, moves: Moves, runs: number): Steps<Report[]> {
  const play = playerOf(draft, moves);
  const reports: Report[] = [];
  while (reports.length < runs) yield reports.push(reportOn(play(reports.length))) / runs;
  return reports;
}

/** A lost run is below every score. */
export function scoreOf({ result, score }: Report): number {
  return result === 'completed' ? score : -Infinity;
}

export function roughly(value: number, digits: number = 2): number {
  return Number(value.toPrecision(digits));
}

/** Up to two significant digits. */
export function roundedUp(value: number): number {
  const grain = 10 ** (Math.floor(Math.log10(value)) - 1);
  return roughly(Math.ceil(value / grain) * grain);
}

/** A selling price of at least `cost + margin`, in cents unless a cent would swamp the margin. */
export function priceWith(cost: number, margin: number): number {
  const parts = Math.abs(margin) < 0.1 ? 10_000 : 100;
  return Math.ceil((cost + margin) * parts) / parts;
}

/** One star for the default's score, and three for `three` less at most `slack`, in round numbers. */
export function starsBetween(usual: number, three: number, slack: number): Stars {
  const grain = 10 ** Math.max(-2, Math.floor(Math.log10(slack)));
  const down = (dollars: number): number => Number((Math.floor(dollars / grain) * grain).toFixed(2));
  return [down(usual), down((usual + three) / 2), down(three)];
}
