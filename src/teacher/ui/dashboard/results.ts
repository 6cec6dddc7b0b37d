import { standingsOf, type CheckedWork } from '../../grading';
import type { Standing } from '../../grading/standing';
import type { Student, Work } from '../../hand-in/hand-in';
import { workKey } from '../../hand-in/register';
import type { Checking } from '../checking/check-class';
import type { Course } from '../course';
import { marksOf, type Markbook } from './markbook';
import type { Absentee } from './source';

export interface Results extends Markbook {
  /** What these are the results of. */
  works: Work[];
  /** Those whose work has been checked, by name. */
  standings: Standing[];
  /** The others. `failure` says why one cannot be. */
  unchecked: { key: string; student: Student; failure: string | undefined }[];
  /** The keys of standings that lack newer work, which is being checked. */
  behind: ReadonlySet<string>;
  absent: Absentee[];
}

export const NAME_ORDER = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** `earlier` keeps a class's last checked work, so that a student's row, page and replay stay up as more arrives. */
export function resultsOf(
  course: Course,
  { works, results }: Checking,
  markbook: Markbook,
  absent: Absentee[],
  earlier: Map<string, CheckedWork>,
): Results {
  const checked: CheckedWork[] = [];
  const unchecked: Results['unchecked'] = [];
  const behind = new Set<string>();
  const everybody: Work[] = [];
  for (const work of [...works].sort((a, b) => NAME_ORDER.compare(a.student.name, b.student.name))) {
    const [key, checks] = [workKey(work), results.get(work)];
    const shown = Array.isArray(checks) ? { work, checks } : checks === undefined ? earlier.get(key) : undefined;
    if (shown) checked.push({ ...shown, marks: marksOf(course, markbook, key, shown.checks) });
    else unchecked.push({ key, student: work.student, failure: typeof checks === 'string' ? checks : undefined });
    if (shown && shown.work !== work) behind.add(key);
    everybody.push(shown?.work ?? work);
  }
  earlier.clear();
  for (const entry of checked) if (entry.work.inClass) earlier.set(workKey(entry.work), entry);
  const standings = standingsOf(course.assignment, course.texts, checked, everybody);
  return { ...markbook, works, standings, unchecked, behind, absent };
}
