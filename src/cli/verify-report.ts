/** What `verify` found, as text for people and as JSON. The JSON's field names are a public contract. */
import type { Verdict } from '../games/factory/headless';
import { counted, exactMoney, figure } from '../kit/format';
import type { Assignment } from '../teacher/assignment/assignment';
import { VERDICT_WORDS, doubtsAbout, remarksOn } from '../teacher/grading';
import type { LevelStanding, MarkedAttempt, Standing } from '../teacher/grading/standing';
import type { Intake } from '../teacher/hand-in/intake';
import { aligned } from './run-tables';

export interface Marking {
  assignment: Assignment;
  ownCopy: boolean;
  outOf: number;
  standings: Standing[];
  skipped: Intake['skipped'];
  /** Hand-ins that were marked, though their copy of the assignment differs. */
  disagreeing: Intake['skipped'];
}

export function attemptsIn(standings: Standing[]): MarkedAttempt[] {
  return standings.flatMap(({ levels }) => levels.flatMap(({ attempts }) => attempts));
}

function tallyOf(standings: Standing[]): Record<Verdict, number> {
  const tally = { verified: 0, mismatch: 0, 'other-rules': 0 };
  for (const { check } of attemptsIn(standings)) tally[check.verdict]++;
  return tally;
}

function attemptJson(attempt: MarkedAttempt, best: MarkedAttempt | undefined): object {
  const { id, verdict, reason, claimed, graded, findings } = attempt.check;
  const { late, overLimit, likeness, twins, twinCount } = attempt;
  return {
    id,
    finishedAt: new Date(attempt.finishedAt).toISOString(),
    verdict,
    reason,
    claimed,
    graded: graded ?? null,
    counted: attempt === best,
    late,
    overLimit,
    findings,
    identical: likeness ? { likeness, count: twinCount, students: twins.map((twin) => twin.id) } : null,
  };
}

function levelJson({
  level,
  variant,
  attempts,
  counted: best,
  stuck,
  estimates,
  answers,
  points,
}: LevelStanding): object {
  return {
    level,
    variant: variant ?? null,
    points: { stars: points.stars, estimates: points.estimates },
    stuck,
    estimates,
    answers: answers.map(({ question, text }) => ({ question, text })),
    attempts: attempts.map((attempt) => attemptJson(attempt, best)),
  };
}

function studentJson({ student, points, levels, sharedId, arrivals, senders }: Standing): object {
  return {
    ...student,
    points,
    files: [...new Set(arrivals.map(({ file }) => file))],
    sharesIdWith: sharedId?.others.map(({ name }) => name) ?? [],
    submittedBy: senders,
    levels: levels.map(levelJson),
  };
}

export function markingJson({ assignment, ownCopy, outOf, standings, skipped, disagreeing }: Marking): object {
  const { id, title, grading } = assignment;
  return {
    assignment: { id, title, basis: grading.basis, outOf, source: ownCopy ? 'teacher' : 'hand-ins' },
    verdicts: tallyOf(standings),
    students: standings.map(studentJson),
    skipped,
    disagreeing,
  };
}

function rowOf({ name, id }: Standing['student'], standing: LevelStanding): string[] {
  const { level, variant, attempts, counted: best, points } = standing;
  const verified = attempts.filter(({ check }) => check.verdict === 'verified').length;
  return [
    name,
    id,
    level,
    String(variant ?? '-'),
    `${verified} of ${attempts.length}`,
    best?.outcome ? exactMoney(best.outcome.score) : '-',
    String(best?.outcome?.stars ?? '-'),
    figure(points.stars + points.estimates),
  ];
}

export function doubtLines(standings: Standing[]): string[] {
  return standings.flatMap((standing) =>
    doubtsAbout(standing).map((doubt) => `${standing.student.name} (${standing.student.id}). ${doubt}`),
  );
}

export function markingLines({ assignment, standings }: Marking): string[] {
  const rows = standings.flatMap(({ student, levels }) => levels.map((standing) => rowOf(student, standing)));
  const remarks = standings.flatMap(({ student, levels }) =>
    levels.flatMap((standing) =>
      remarksOn(standing).map((remark) => `${student.name} (${student.id}), ${standing.level}. ${remark}`),
    ),
  );
  remarks.unshift(...doubtLines(standings));
  const { verified, mismatch, 'other-rules': other } = tallyOf(standings);
  const graded = assignment.grading.basis === 'run' ? 'the played run' : 'the opening plan';
  return [
    `${assignment.title}: ${counted(standings.length, 'student')}, graded on ${graded}`,
    '',
    ...aligned([['name', 'id', 'level', 'variant', 'verified', 'score', 'stars', 'points'], ...rows], [0, 1, 2]),
    '',
    ...(remarks.length > 0 ? [...remarks, ''] : []),
    `${VERDICT_WORDS.verified}: ${figure(verified)}. ${VERDICT_WORDS.mismatch}: ${figure(mismatch)}. ${VERDICT_WORDS['other-rules']}: ${figure(other)}.`,
    'A replay shows that a run is genuine, and not who played it or when.',
  ];
}
