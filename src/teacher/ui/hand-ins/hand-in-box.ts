/** The source of work that is made of hand-ins, and kept on this PC. */
import { BehaviorSubject, ReplaySubject, concatMap, lastValueFrom, type Observable } from 'rxjs';
import { figure } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import type { Progress } from '../../../kit/task-steps';
import type { Assignment } from '../../assignment/assignment';
import type { Work } from '../../hand-in/hand-in';
import { INTAKE_LIMITS, isLitter, mergeWork } from '../../hand-in/intake';
import { studentKey } from '../../hand-in/student';
import { megabytes } from '../../papers';
import type { WorkSource } from '../dashboard/source';
import type { Drawer } from '../store/drawer';
import type { Dropped } from '../use-drop';
import type { Sorted, SortTask } from './sort-task';
import { aheadWarning, notKept, sharedIdWarning } from './warnings';

export type RunSorting = (task: SortTask) => Observable<Progress<Sorted, { works: Work[] }>>;

/** What came of all that has been given since the teacher last cleared it. */
export interface Receipt {
  /** Lots of files still being read. */
  reading: number;
  taken: number;
  skipped: Sorted['skipped'];
  warnings: string[];
}

const NOTHING = { taken: 0, skipped: [], warnings: [] };

export class HandInBox implements WorkSource {
  readonly works$ = new ReplaySubject<Work[]>(1);
  readonly receipt$ = new BehaviorSubject<Receipt>({ reading: 0, ...NOTHING });
  private works = new Map<string, Work>();
  /** One change at a time, so that two drops with one student's work in both are merged. */
  private queue: Promise<unknown>;

  constructor(
    private readonly assignment: Assignment,
    private readonly drawer: Drawer<Work>,
    private readonly run: RunSorting,
  ) {
    this.queue = drawer
      .all()
      .then(({ papers, problems }) => {
        this.works = papers;
        this.add({ warnings: problems });
      })
      .catch((error: unknown) => this.add({ warnings: [messageOf(error)] }))
      .then(() => this.publish());
  }

  /** Never rejects: whatever goes wrong is on the receipt. */
  take(files: Dropped[]): Promise<void> {
    this.add({ reading: 1 });
    const taking = this.queue
      .then(() => this.sort(files.filter(({ name }) => !isLitter(name))))
      .catch((error: unknown) => this.add({ warnings: [messageOf(error)] }))
      .then(() => {
        this.publish();
        this.add({ reading: -1 });
      });
    this.queue = taking;
    return taking;
  }

  readonly remove = (key: string): Promise<void> => {
    const removal = this.queue.then(async () => {
      await this.drawer.remove([key]);
      this.works.delete(key);
      this.publish();
    });
    this.queue = removal.catch(() => undefined);
    return removal;
  };

  clearReceipt(): void {
    this.receipt$.next({ ...this.receipt$.value, ...NOTHING });
  }

  private publish(): void {
    this.works$.next([...this.works.values()]);
  }

  private add({ reading = 0, taken = 0, skipped = [], warnings = [] }: Partial<Receipt>): void {
    const was = this.receipt$.value;
    const lines = new Map([...was.skipped, ...skipped].map((line) => [`${line.file} ${line.why}`, line]));
    this.receipt$.next({
      reading: was.reading + reading,
      taken: was.taken + taken,
      skipped: [...lines.values()],
      warnings: [...new Set([...was.warnings, ...warnings])],
    });
  }

  private async sort(dropped: Dropped[]): Promise<void> {
    const { files: mostFiles, zipBytes } = INTAKE_LIMITS;
    if (dropped.length > mostFiles)
      throw new Error(`That is over ${figure(mostFiles)} files. Give them in smaller lots.`);
    if (dropped.length === 0) throw new Error('There were no files in that.');
    const files: SortTask['files'] = [];
    let bytesLeft = zipBytes;
    for (const { name, file } of dropped) {
      const skip = (why: string): void => this.add({ skipped: [{ file: name, why }] });
      if (file && file.size > bytesLeft) {
        skip(`This goes over the limit of ${megabytes(zipBytes)} at once. Give the hand-ins in smaller lots.`);
        continue;
      }
      const buffer = await file?.arrayBuffer().catch(() => undefined);
      bytesLeft -= buffer?.byteLength ?? 0;
      if (buffer) files.push({ name, bytes: new Uint8Array(buffer) });
      else skip('The browser could not open this. If it is a folder, give the files in it, or its zip.');
    }
    const { id, revisedAt } = this.assignment;
    const heard = async (progress: Progress<Sorted, { works: Work[] }>): Promise<void> => {
      if ('works' in progress) await this.keep(progress.works);
      if ('result' in progress) this.add({ skipped: progress.result.skipped, warnings: aheadWarning(progress.result) });
    };
    await lastValueFrom(this.run({ assignment: { id, revisedAt }, files }).pipe(concatMap(heard)));
  }

  private async keep(arrivals: Work[]): Promise<void> {
    const keys = arrivals.map(({ student }) => studentKey(student.id));
    // Read afresh, since another tab may have added to them.
    const stored = await Promise.allSettled(keys.map((key) => this.drawer.get(key)));
    const writable = new Map<string, Work>();
    const warnings: string[] = [];
    for (const [index, arrival] of arrivals.entries()) {
      const [key, found] = [keys[index], stored[index]];
      const known = [this.works.get(key), found.status === 'fulfilled' ? found.value : undefined];
      const earlier = known.filter((work) => work !== undefined);
      warnings.push(...earlier.flatMap((before) => sharedIdWarning(before.student, arrival.student)));
      const work = earlier.reduceRight((later, before) => mergeWork(before, later), arrival);
      this.works.set(key, work);
      if (found.status === 'fulfilled') writable.set(key, work);
      else warnings.push(notKept(found.reason));
    }
    await this.drawer.put([...writable]).catch((error: unknown) => warnings.push(notKept(error)));
    this.add({ taken: arrivals.length, warnings });
  }
}
