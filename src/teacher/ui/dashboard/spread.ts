/** A class's results at one level as counts alone, so that nothing in them can name a student. */
import { versionOf, type AttemptCheck } from '../../../games/factory/headless';
import type { LevelStanding, Standing } from '../../grading/standing';
import type { Course } from '../course';

export type Which = 'best' | 'first';
type FindingKind = AttemptCheck['findings'][number];

export interface Band {
  label: string;
  students: number;
}

export interface Spread {
  students: number;
  bands: Band[];
  /** The commonest first. */
  findings: { kind: FindingKind; students: number }[];
  estimates: { question: string; right: number; given: number }[];
}

/** Variants differ in dollars, so a score is placed by its own variant's stars. */
const STAR_BANDS = ['No star', 'One star', 'Two stars', 'Three stars'];

export function spreadOf({ levels }: Course, standings: Standing[], place: number, which: Which): Spread {
  const level = levels[place];
  const all: LevelStanding[] = standings.map((standing) => standing.levels[place]);
  const lost: Band = { label: 'Not won', students: 0 };
  const won = (level.stars ? STAR_BANDS : ['Won']).map((label): Band => ({ label, students: 0 }));
  const findings = new Map<FindingKind, number>();
  let students = 0;
  for (const { attempts, counted } of all) {
    const attempt = which === 'best' ? counted : attempts.at(0);
    if (!attempt?.outcome) continue;
    const { outcome, check } = attempt;
    students++;
    (outcome.won ? won[level.stars ? outcome.stars : 0] : lost).students++;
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
