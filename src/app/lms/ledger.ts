/** The learner's results in this package: what the LMS had, and what has been played since. */
import { BehaviorSubject } from 'rxjs';
import { readSave } from '../../games/factory/headless';
import type { AttemptRecord, SaveRecord } from '../../kit/ports';
import { UNPLAYED, merged, readResults, resultsText, type LevelResult, type Results } from '../../lms/scorm/results';
import { standingOf, type Standing } from '../../lms/scorm/score';
import type { Shelf } from '../../progress/shelf';
import type { Student } from '../../teacher/hand-in/hand-in';
import { NO_GRADE, gradeOfHomework, gradeOfRun, rightEstimatesIn } from './grade';
import { OwnRuns } from './own-runs';
import { levelAt, type ScoredLevel, type Syllabus } from './syllabus';

export const LEDGER_SHELF = 'lms';
const PAPER = 'results';
/** Raise it with any change of shape, and add a migration and a sample. */
const LEDGER_FORMAT = 1;

/** The PC's own copy, for when the LMS has lost or cut off its. */
interface Paper {
  format: typeof LEDGER_FORMAT;
  /** As in `suspend_data`. */
  results: string;
  /** The ids of the attempts that are in them. */
  entered: string[];
  /** Of the assignment. Under other terms, every attempt is graded again. */
  revisedAt: number;
}

export class Ledger {
  readonly results$ = new BehaviorSubject<Results>(new Map());
  /** How many attempts are being graded. */
  readonly grading$ = new BehaviorSubject(0);
  /** This PC has results or runs at the package's levels that the learner did not begin in it. */
  readonly unscored$ = new BehaviorSubject(false);
  readonly ownRuns: OwnRuns;
  /** Those under way are kept out of the paper, so that closing the page leaves them to be done again. */
  private readonly attempts = new Map<string, 'grading' | 'entered'>();

  constructor(
    readonly syllabus: Syllabus,
    private readonly shelf: Shelf,
    suspendData: string,
  ) {
    this.ownRuns = new OwnRuns(shelf, suspendData);
    this.takeIn(readResults(suspendData));
  }

  /** `undefined` while there is nothing to keep. */
  get suspendData(): string | undefined {
    const [results, runs] = [this.results$.value, this.ownRuns.text];
    return results.size > 0 || runs !== '' ? resultsText(results) + runs : undefined;
  }

  private get revisedAt(): number {
    return this.syllabus.assignment?.revisedAt ?? 0;
  }

  resultAt({ mark }: ScoredLevel): LevelResult {
    return this.results$.value.get(mark) ?? UNPLAYED;
  }

  get standing(): Standing {
    return standingOf(this.syllabus.levels.map((level) => [level.worth, this.resultAt(level)]));
  }

  /** Whatever is not of this package's levels is left out. */
  private takeIn(other: Results): void {
    const results = new Map(this.results$.value);
    for (const level of this.syllabus.levels) {
      const result = other.get(level.mark);
      if (result) results.set(level.mark, merged(this.resultAt(level), result));
    }
    this.results$.next(results);
  }

  async readCopy(): Promise<void> {
    const paper = (await this.shelf.get(PAPER).catch(() => undefined)) as Partial<Paper> | null | undefined;
    if (paper?.format !== LEDGER_FORMAT) return;
    const entered = Array.isArray(paper.entered) && paper.revisedAt === this.revisedAt ? paper.entered : [];
    for (const id of entered) this.attempts.set(id, 'entered');
    this.takeIn(readResults(paper.results));
  }

  private raise(level: ScoredLevel, change: Partial<LevelResult>): void {
    this.takeIn(new Map([[level.mark, { ...UNPLAYED, ...change }]]));
    const entered = [...this.attempts].flatMap(([id, stage]) => (stage === 'entered' ? [id] : []));
    const results = resultsText(this.results$.value);
    const data: Paper = { format: LEDGER_FORMAT, results, entered, revisedAt: this.revisedAt };
    // The LMS has them too, and a PC that cannot store anything says so already.
    this.shelf.put([{ id: PAPER, data }]).catch(() => undefined);
  }

  /** The learner has begun a run. At homework, that uses an attempt. */
  start(level: ScoredLevel, run: string): void {
    this.ownRuns.add(run);
    if (this.syllabus.assignment) this.raise(level, { used: this.resultAt(level).used + 1 });
    // So that the LMS hears of the run.
    else this.results$.next(this.results$.value);
  }

  /** The first estimates stand from the start of their run, which may never end. Throws if the save is damaged. */
  estimate(save: SaveRecord, student: Student): void {
    const { assignment } = this.syllabus;
    const scored = levelAt(this.syllabus, save.level);
    if (!assignment || !scored || this.resultAt(scored).rightEstimates !== undefined) return;
    if (save.savedAt > assignment.due && !assignment.countLate) return;
    const rightEstimates = rightEstimatesIn(assignment, scored.level, student, readSave(save.data).estimates);
    if (rightEstimates !== undefined) this.raise(scored, { rightEstimates });
  }

  /**
   * Enters a finished attempt, once. One that was found in storage comes with its `place` there, from 1, since the
   * count may have it already. Homework needs its `student`.
   */
  async enter(attempt: AttemptRecord, student: Student | undefined, place?: number): Promise<void> {
    const scored = levelAt(this.syllabus, attempt.level);
    if (!scored || this.attempts.has(attempt.id)) return;
    const { assignment, texts } = this.syllabus;
    const { level, worth } = scored;
    const number = place ?? this.resultAt(scored).finished + 1;
    let grade = assignment ? NO_GRADE : gradeOfRun(level, attempt);
    if (assignment && student && number <= (worth.attemptLimit ?? Infinity)) {
      this.attempts.set(attempt.id, 'grading');
      this.grading$.next(this.grading$.value + 1);
      grade = await gradeOfHomework(assignment, level, texts[level.id], student, attempt).finally(() =>
        this.grading$.next(this.grading$.value - 1),
      );
    }
    this.attempts.set(attempt.id, 'entered');
    const { finished, rightEstimates } = this.resultAt(scored);
    const count = place ?? finished + 1;
    // Only the first estimates count: the debrief has marked them by the second attempt.
    this.raise(scored, {
      ...grade,
      used: count,
      finished: count,
      rightEstimates: rightEstimates ?? grade.rightEstimates,
    });
  }
}
