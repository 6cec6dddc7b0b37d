/** Star scores from what the default plan and the best known one really earn. */
import type { Report } from '../../model/report';

export type Stars = [one: number, two: number, three: number];

/** The score that all but `share` of the runs reach. A lost run reaches none. */
function reachedByAllBut(runs: Report[], share: number): number {
  const scores = runs.map(({ result, score }) => (result === 'completed' ? score : -Infinity)).sort((a, b) => a - b);
  return scores[Math.floor(share * scores.length)];
}

/** A round number of dollars, about a twentieth of `span` or less. */
function grainFor(span: number): number {
  let grain = 1;
  for (let tens = 1; 20 * tens <= span; tens *= 10) grain = 100 * tens <= span ? 5 * tens : tens;
  return grain;
}

/**
 * Three stars for what each deserving plan earns nine times in ten, and two halfway there from the default's
 * median. One is what the default earns nine times in ten, but no further below that median.
 * `undefined` when those plans lose too often, or hardly beat the default.
 */
export function proposeStars(deserving: Report[][], usual: Report[]): Stars | undefined {
  const three = Math.min(...deserving.map((runs) => reachedByAllBut(runs, 0.1)));
  const [poor, median] = [reachedByAllBut(usual, 0.1), reachedByAllBut(usual, 0.5)];
  // A default that loses says nothing about a fair score.
  const base = median === -Infinity ? three - Math.abs(three) / 2 : median;
  if (three === -Infinity || three - base < 2) return undefined;
  const grain = grainFor(three - base);
  const down = (dollars: number): number => Math.floor(dollars / grain) * grain;
  const step = (three - base) / 2;
  return [down(Math.max(poor, base - step)), down(base + step), down(three)];
}
