/** Star scores from what the default plan and the best known one really earn. */
import type { Report } from '../../model/report';

export type Stars = [one: number, two: number, three: number];

/** The score that all but `share` of the runs reach. A lost run reaches none. */
export function reachedByAllBut(runs: Report[], share: number): number {
  const scores = runs.map(({ result, score }) => (result === 'completed' ? score : -Infinity)).sort((a, b) => a - b);
  return scores.at(Math.floor(share * scores.length)) ?? -Infinity;
}

/** A round number of dollars, about a twentieth of `span` or less. */
function grainFor(span: number): number {
  let grain = 1;
  for (let tens = 1; 20 * tens <= span; tens *= 10) grain = 100 * tens <= span ? 5 * tens : tens;
  return grain;
}

/** The runs of each plan that the stars must tell apart. */
export interface Yardsticks {
  /** The best plan, and the textbook's. */
  deserving: Report[][];
  usual: Report[];
  /** The best plan with everything hired, bought and rented. None if the cash does not stretch to that. */
  lavish: Report[];
}

/**
 * Three stars for what each deserving plan earns nine times in ten. Two are halfway there from the median of the default
 * or the lavish plan, whichever is higher. One is what the default earns nine times in ten, if that is not far below.
 * `undefined` when the deserving plans lose too often, or hardly beat the default.
 */
export function proposeStars({ deserving, usual, lavish }: Yardsticks): Stars | undefined {
  const three = Math.min(...deserving.map((runs) => reachedByAllBut(runs, 0.1)));
  const [poor, median] = [reachedByAllBut(usual, 0.1), reachedByAllBut(usual, 0.5)];
  // A default that loses says nothing about a fair score.
  const base = median === -Infinity ? three - Math.abs(three) / 2 : median;
  if (three === -Infinity || three - base < 2) return undefined;
  const grain = grainFor(three - base);
  const down = (dollars: number): number => Math.floor(dollars / grain) * grain;
  const toBeat = Math.min(three, Math.max(base, reachedByAllBut(lavish, 0.5)));
  return [down(Math.max(poor, base - (three - base) / 2)), down((toBeat + three) / 2), down(three)];
}
