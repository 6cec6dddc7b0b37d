/** A class's results at one level as counts alone, so that nothing in them can name a student. */
import { versionOf, type AttemptCheck, type Outcome } from '../../../games/factory/headless';
import type { LevelStanding, Standing } from '../../grading/standing';
import type { Course } from '../course';

export type Which = 'best' | 'first';
type FindingKind = AttemptCheck['findings'][number];

export interface Band {
  label: string;
  /** Students, from the lowest scores to the highest. */
  counts: number[];
}

export interface Spread {
  students: number;
  bands: Band[];
  /** The commonest first. */
  findings: { kind: FindingKind; students: number }[];
  estimates: { question: string; right: number; given: number }[];
}

/** Bars between one star and the next. */
const STEPS = 4;
const STAR_BANDS = ['No star', 'One star', 'Two stars', 'Three stars'];

/**
 * Variants differ in dollars, so a score is placed by how far it is from its own variant's star to the next. The bands
 * at the ends, which have one edge, are taken to be as wide as their neighbours.
 */
export function stepOf({ score, stars }: Outcome, [one, two, three]: [number, number, number]): number {
  const edges = [2 * one - two, one, two, three, 2 * three - two];
  const share = (score - edges[stars]) / (edges[stars + 1] - edges[stars]) || 0;
  return Math.max(0, Math.min(STEPS - 1, Math.floor(STEPS * share)));
}

export function spreadOf({ levels }: Course, standings: Standing[], place: number, which: Which): Spread {
  const level = levels[place];
  const all: LevelStanding[] = standings.map((standing) => standing.levels[place]);
  const lost: Band = { label: 'Not won', counts: [0] };
  const won: Band[] = level.stars
    ? STAR_BANDS.map((label) => ({ label, counts: new Array<number>(STEPS).fill(0) }))
    : [{ label: 'Won', counts: [0] }];
  const findings = new Map<FindingKind, number>();
  let students = 0;
  for (const { attempts, counted, variant } of all) {
    const attempt = which === 'best' ? counted : attempts.at(0);
    if (!attempt?.outcome) continue;
    const { outcome, check } = attempt;
    const { stars } = versionOf(level, variant).plant.level;
    students++;
    if (!outcome.won) lost.counts[0]++;
    else if (stars && level.stars) won[outcome.stars].counts[stepOf(outcome, stars)]++;
    else won[0].counts[0]++;
    for (const kind of new Set(check.findings)) findings.set(kind, (findings.get(kind) ?? 0) + 1);
  }
  const estimates = versionOf(level, undefined).estimates.map(({ question }, index) => {
    const checks = all.flatMap((standing) => standing.estimates.at(index) ?? []);
    return { question, right: checks.filter(({ right }) => right).length, given: checks.length };
  });
  return {
    students,
    bands: [lost, ...won],
    findings: [...findings].map(([kind, count]) => ({ kind, students: count })).sort((a, b) => b.students - a.students),
    estimates: estimates.filter(({ given }) => given > 0),
  };
}
