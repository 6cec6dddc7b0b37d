/** The field `verified`: a part for each assignment, which only that assignment's dashboard changes. */
import { counted, figure } from '../../../kit/format';
import { mostPoints } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Course } from '../course';

const BETWEEN = ' | ';
const CAVEAT =
  'The teacher’s dashboard replayed only these attempts. Levels, stars, scores and minutes in the other fields are the student’s own report.';
/** A label and the findings. Earlier versions wrote every label as a title with no quotes, and an id. */
const PART = /^(“[^“”]*”|.* \[([\da-f]{12})]): (.*)$/;

/** What a person knows each of the class's assignments by, by id. */
export type Labels = ReadonlyMap<string, string>;

/** Its title. Only those that share one need their ids too. */
export function labelsOf(titles: [id: string, title: string][]): Labels {
  const quoted = titles.map(([, title]) => `“${title.replaceAll(/[\s|“”]+/g, ' ').trim()}”`);
  const isShared = (label: string): boolean => quoted.indexOf(label) !== quoted.lastIndexOf(label);
  return new Map(titles.map(([id], at) => [id, isShared(quoted[at]) ? `${quoted[at]} [${id}]` : quoted[at]]));
}

/** Such as "2 of 3 attempts verified, 1 not matching, 14 of 23 points so far, 2 written answers still to mark." */
export function findingsOn(
  { assignment, texts }: Course,
  { levels, points, ruling }: Standing,
  toMark: number,
): string {
  const attempts = levels.flatMap((level) => level.attempts);
  const having = (verdict: string): number => attempts.filter(({ check }) => check.verdict === verdict).length;
  const exceptions: [count: number, words: string][] = [
    [having('mismatch'), 'not matching'],
    [having('other-rules'), 'under other rules'],
    [attempts.filter(({ late }) => late).length, 'late'],
    [attempts.filter(({ overLimit }) => overLimit).length, 'over the limit'],
    [levels.reduce((sum, { deleted }) => sum + deleted, 0), 'more deleted'],
  ];
  const total = `${figure(points)} of ${counted(mostPoints(assignment, texts), 'point')}`;
  const unmarked = toMark > 0 ? ` so far, ${counted(toMark, 'written answer')} still to mark` : '';
  const findings = [
    `${figure(having('verified'))} of ${counted(attempts.length, 'attempt')} verified`,
    ...exceptions.flatMap(([count, words]) => (count > 0 ? `${figure(count)} ${words}` : [])),
    total + (ruling.points === undefined ? unmarked : ' (set by hand)'),
  ];
  return `${findings.join(', ')}.`;
}

/** The findings, by assignment. Those under a title that the class no longer has are left out. */
export function partsIn(verified: string, labels: Labels): Map<string, string> {
  const ids = new Map([...labels].map(([id, label]) => [label, id]));
  return new Map(
    verified.split(BETWEEN).flatMap((part): [string, string][] => {
      const [, label = '', id = ids.get(label), findings = ''] = PART.exec(part) ?? [];
      return id !== undefined && labels.has(id) ? [[id, findings]] : [];
    }),
  );
}

/** `undefined` takes the assignment's part out. */
export function withPart(verified: string, labels: Labels, assignment: string, findings: string | undefined): string {
  const parts = partsIn(verified, labels);
  if (findings === undefined || !labels.has(assignment)) parts.delete(assignment);
  else parts.set(assignment, findings);
  const worded = [...parts].map(([id, text]) => `${labels.get(id)}: ${text}`);
  return worded.length === 0 ? '' : [...worded, CAVEAT].join(BETWEEN);
}
