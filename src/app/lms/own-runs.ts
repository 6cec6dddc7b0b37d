/**
 * The runs that this learner began in this package, which alone are scored. Their records can also come from a
 * classmate's copy or a shared account, but neither carries this shelf or the LMS's data.
 */
import { readRuns, runMark, runsText } from '../../lms/scorm/runs';
import type { Shelf } from '../../progress/shelf';

const RUN_FORMAT = 1;

export class OwnRuns {
  private readonly marks: Set<string>;

  constructor(
    private readonly shelf: Shelf,
    suspendData: string,
  ) {
    this.marks = new Set(readRuns(suspendData));
  }

  /** For `suspend_data`. */
  get text(): string {
    return runsText([...this.marks]);
  }

  add(id: string): void {
    const mark = runMark(id);
    this.marks.add(mark);
    // A paper each, so that two tabs keep each other's. A PC that cannot store anything says so already.
    this.shelf.put([{ id: `run-${mark}`, data: { format: RUN_FORMAT } }]).catch(() => undefined);
  }

  async has(id: string): Promise<boolean> {
    const mark = runMark(id);
    return this.marks.has(mark) || (await this.shelf.get(`run-${mark}`).catch(() => undefined)) !== undefined;
  }
}
