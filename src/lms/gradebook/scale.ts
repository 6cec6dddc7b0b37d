/** Scores out of one number, for a column that is out of another. */
import { listed } from '../../kit/format';
import type { Grade } from './grades-file';
import { scoreText } from './numbers';

/** Throws an Error that is fit for the user, if a grade does not say what it is out of. */
export function scaledTo(grades: Grade[], maximum: number): Grade[] {
  const stated = grades.some(({ outOf }) => outOf !== undefined);
  return grades.map((grade) => {
    const { score, outOf, line } = grade;
    if (!stated) throw new Error('Scaling needs an "out of" column, with the most that each score could be. Add one.');
    if (outOf === undefined) throw new Error(`Line ${line}: to scale this score, "out of" must be a number above 0.`);
    return { ...grade, score: scoreText(Number(score) * (maximum / outOf)), outOf: maximum };
  });
}

/** `maximum` is the column's, if the export states it. */
export function scaleDoubt(grades: Grade[], maximum: number | undefined): string | undefined {
  const others = [...new Set(grades.flatMap(({ outOf }) => (outOf === undefined || outOf === maximum ? [] : outOf)))];
  if (others.length === 0) return undefined;
  const column =
    maximum === undefined ? "the export does not state the column's maximum" : `the column is out of ${maximum}`;
  return `The scores are written out of ${listed(others.slice(0, 5).map(String), 'or')}, and ${column}.`;
}
