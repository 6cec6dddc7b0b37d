/** The source of work that is made of hand-ins, and kept on this PC. */
import { BehaviorSubject, ReplaySubject, concatMap, lastValueFrom, type Observable } from 'rxjs';
import { figure } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import type { Progress } from '../../../kit/task-steps';
import type { Assignment } from '../../assignment/assignment';
import type { Work } from '../../hand-in/hand-in';
import { INTAKE_LIMITS, isLitter } from '../../hand-in/intake';
import { Register, workKey } from '../../hand-in/register';
import { megabytes } from '../../papers';
import type { WorkSource } from '../dashboard/source';
import type { ClassDrawers } from '../store/cabinet';
import type { Dropped } from '../use-drop';
import { BLANK_RECEIPT, addedTo, skippedId, type Receipt } from './receipt';
import type { Sorted, SortTask } from './sort-task';
import { aheadWarning, notKept } from './warnings';

export type RunSorting = (task: SortTask) => Observable<Progress<Sorted, { works: Work[] }>>;

export class HandInBox implements WorkSource {
  readonly works$ = new ReplaySubject<Work[]>(1);
  readonly receipt$ = new BehaviorSubject(BLANK_RECEIPT);
  private readonly register = new Register();
  /** One change at a time, so that two drops with one student's work in both are merged. */
  private queue: Promise<unknown>;

  constructor(
    private readonly assignment: Assignment,
    private readonly drawers: Pick<ClassDrawers, 'work' | 'skipped'>,
    private readonly run: RunSorting,
  ) {
    this.queue = Promise.all([drawers.work.all(), drawers.skipped.all()])
      .then(([work, skipped]) => {
        for (const paper of work.papers.values()) this.register.restore(paper);
        this.add({ skipped: [...skipped.papers.values()], warnings: [...work.problems, ...skipped.problems] });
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
      await this.drawers.work.remove([key]);
      this.register.remove(key);
      this.publish();
    });
    this.queue = removal.catch(() => undefined);
    return removal;
  };

  clearReceipt(): void {
    const { reading, skipped } = this.receipt$.value;
    this.receipt$.next({ ...BLANK_RECEIPT, reading });
    this.queue = this.queue
      .then(() => this.drawers.skipped.remove(skipped.map(skippedId)))
      .catch((error: unknown) => this.add({ warnings: [messageOf(error)] }));
  }

  private publish(): void {
    this.works$.next(this.register.works);
  }

  private add(more: Partial<Receipt>): void {
    this.receipt$.next(addedTo(this.receipt$.value, more));
  }

  private async sort(dropped: Dropped[]): Promise<void> {
    const { files: mostFiles, zipBytes } = INTAKE_LIMITS;
    if (dropped.length > mostFiles)
      throw new Error(`That is over ${figure(mostFiles)} files. Give them in smaller lots.`);
    if (dropped.length === 0) throw new Error('There were no files in that.');
    const files: SortTask['files'] = [];
    const unread: Receipt['skipped'] = [];
    let bytesLeft = zipBytes;
    for (const { name, file } of dropped) {
      const skip = (why: string): void => void unread.push({ file: name, why });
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
      if (!('result' in progress)) return;
      this.add({ warnings: aheadWarning(progress.result) });
      await this.skip([...unread, ...progress.result.skipped]);
    };
    await lastValueFrom(this.run({ assignment: { id, revisedAt }, files }).pipe(concatMap(heard)));
  }

  private async skip(skipped: Receipt['skipped']): Promise<void> {
    this.add({ skipped });
    if (skipped.length > 0) await this.drawers.skipped.put(skipped.map((line) => [skippedId(line), line]));
  }

  /** Another tab may have added to the work under this id. Rejects if some of it must not be written over. */
  private async readAfresh({ student }: Work): Promise<void> {
    const known = this.register.holdersOf(student.id);
    for (let holder = 1; ; holder++) {
      const stored = await this.drawers.work.get(workKey({ student, holder }));
      if (stored) this.register.restore(stored);
      else if (known.every((work) => (work.holder ?? 1) < holder)) return;
    }
  }

  private async keep(arrived: Work[]): Promise<void> {
    const readings = await Promise.allSettled(arrived.map((work) => this.readAfresh(work)));
    const entries = arrived.map((work) => this.register.enter(work));
    const writable = new Map<string, Work>();
    const warnings: string[] = [];
    for (const [index, reading] of readings.entries()) {
      if (reading.status === 'fulfilled') writable.set(workKey(entries[index].work), entries[index].work);
      else warnings.push(notKept(reading.reason));
    }
    await this.drawers.work.put([...writable]).catch((error: unknown) => warnings.push(notKept(error)));
    this.add({ taken: arrived.length, repeats: entries.filter(({ repeat }) => repeat).length, warnings });
  }
}
