/** Keeps each student's `verified` up to date, at a pace that the free plan can bear. */
import { BehaviorSubject } from 'rxjs';
import type { People } from '../../../cloud/classes/teacher/people';
import { explain } from '../../../cloud/errors';
import type { Course } from '../course';
import type { Results } from '../dashboard/class-book';
import { partFor, partsIn, withPart } from './verified-text';

/** Milliseconds between two writes for one student: at most four in a lesson, and one when the page is left. */
export const SPACING_MS = 900_000;
/** Milliseconds before a write that failed is tried again. */
const RETRY_MS = 60_000;

export interface Writing {
  /** Students whose field is behind the dashboard. */
  waiting: number;
  problem?: string;
}

export class VerifiedWriter {
  readonly writing$ = new BehaviorSubject<Writing>({ waiting: 0 });
  private readonly notBefore = new Map<string, number>();
  private queue = Promise.resolve();

  constructor(
    private readonly course: Course,
    private readonly people: People,
    private readonly now: () => number,
  ) {}

  /** `results` must be of the class as it stands. `atOnce` sets the pace aside. It never rejects: see `writing$`. */
  write(results: Results, atOnce: boolean): Promise<void> {
    return (this.queue = this.queue.then(() => this.writeDue(results, atOnce)));
  }

  /** By email. `undefined` takes the part out, as when a student's attempts have gone. */
  private changesIn({ standings, unchecked, behind, absent }: Results): Map<string, string | undefined> {
    const parts = new Map<string, string | undefined>(absent.map(({ email }) => [email, undefined]));
    for (const standing of standings) {
      const { inClass, key, student } = standing;
      if (inClass?.member && !behind.has(key)) parts.set(student.email, partFor(this.course, standing));
    }
    for (const { student } of unchecked) parts.delete(student.email);
    const stored = (email: string): string | undefined =>
      partsIn(this.people.verified.get(email) ?? '').get(this.course.assignment.id);
    return new Map([...parts].filter(([email, part]) => part !== stored(email)));
  }

  private async writeDue(results: Results, atOnce: boolean): Promise<void> {
    const changes = this.changesIn(results);
    const due = [...changes.keys()].filter((email) => atOnce || this.now() >= (this.notBefore.get(email) ?? -Infinity));
    let { problem } = this.writing$.value;
    if (due.length > 0) {
      problem = await this.people
        .amendVerified(due, (email, text) => withPart(text, this.course.assignment.id, changes.get(email)))
        .then(() => undefined, explain);
    }
    const left = due.length > 0 ? this.changesIn(results) : changes;
    for (const email of due) this.notBefore.set(email, this.now() + (left.has(email) ? RETRY_MS : SPACING_MS));
    this.writing$.next({ waiting: left.size, problem: left.size > 0 ? problem : undefined });
  }
}
