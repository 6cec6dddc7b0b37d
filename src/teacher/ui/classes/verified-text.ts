/** The field `verified`: a part for each assignment, which only that assignment's dashboard changes. */
import { clipped } from '../../../cloud/classes/teacher/classes';
import { counted, figure } from '../../../kit/format';
import { mostPoints } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Course } from '../course';

const BETWEEN = ' | ';
const CAVEAT =
  'The teacher’s dashboard replayed only these attempts. Levels, stars, scores and minutes in the other fields are the student’s own report.';
const PART = /\[([\da-f]{12})]: /;
/** Characters. */
const LONGEST_TITLE = 40;

/** Such as "Week 3 [0123456789ab]: 2 of 3 attempts verified, 1 not matching, 14 of 23 points." */
export function partFor({ assignment, texts }: Course, { levels, points, ruling }: Standing): string {
  const attempts = levels.flatMap((level) => level.attempts);
  const having = (verdict: string): number => attempts.filter(({ check }) => check.verdict === verdict).length;
  const exceptions: [count: number, words: string][] = [
    [having('mismatch'), 'not matching'],
    [having('other-rules'), 'under other rules'],
    [attempts.filter(({ late }) => late).length, 'late'],
    [attempts.filter(({ overLimit }) => overLimit).length, 'over the limit'],
    [levels.reduce((sum, { deleted }) => sum + deleted, 0), 'more deleted'],
  ];
  const findings = [
    `${figure(having('verified'))} of ${counted(attempts.length, 'attempt')} verified`,
    ...exceptions.flatMap(([count, words]) => (count > 0 ? `${figure(count)} ${words}` : [])),
    `${figure(points)} of ${counted(mostPoints(assignment, texts), 'point')}${ruling.points === undefined ? '' : ' (set by hand)'}`,
  ];
  const title = clipped(assignment.title.replaceAll(/[\s|[\]]+/g, ' ').trim(), LONGEST_TITLE);
  return `${title} [${assignment.id}]: ${findings.join(', ')}.`;
}

/** By assignment. */
export function partsIn(verified: string): Map<string, string> {
  return new Map(
    verified.split(BETWEEN).flatMap((part): [string, string][] => {
      const id = PART.exec(part)?.[1];
      return id === undefined ? [] : [[id, part]];
    }),
  );
}

/** `undefined` takes the assignment's part out. */
export function withPart(verified: string, assignment: string, part: string | undefined): string {
  const parts = partsIn(verified);
  if (part === undefined) parts.delete(assignment);
  else parts.set(assignment, part);
  return parts.size === 0 ? '' : [...parts.values(), CAVEAT].join(BETWEEN);
}
