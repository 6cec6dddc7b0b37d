/** Keeps each student's `verified` up to date, at a pace that the free plan can bear. */
import { BehaviorSubject } from 'rxjs';
import type { People } from '../../../cloud/classes/teacher/people';
import { explain } from '../../../cloud/errors';
import type { Course } from '../course';
import type { Results } from '../dashboard/class-book';
import { questionsOf } from '../dashboard/replies';
import { findingsOn, withPart, type Labels } from './verified-text';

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
  /** Of the class's assignments as they stand. Nothing is written until they are known. */
  labels: Labels | undefined;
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
  private changesIn(results: Results, labels: Labels): Map<string, string | undefined> {
    const { standings, unchecked, behind, absent } = results;
    const toMark = new Map<string, number>();
    for (const reply of questionsOf(this.course, results).flatMap(({ replies }) => replies)) {
      if (reply.toMark) toMark.set(reply.standing.key, (toMark.get(reply.standing.key) ?? 0) + 1);
    }
    const parts = new Map<string, string | undefined>(absent.map(({ student }) => [student.email, undefined]));
    for (const standing of standings) {
      const { inClass, key, student } = standing;
      if (inClass?.member && !behind.has(key))
        parts.set(student.email, findingsOn(this.course, standing, toMark.get(key) ?? 0));
    }
    for (const { student } of unchecked) parts.delete(student.email);
    return new Map(
      [...parts].filter(([email, part]) => {
        const stored = this.people.verified.get(email) ?? '';
        return withPart(stored, labels, this.course.assignment.id, part) !== stored;
      }),
    );
  }

  private async writeDue(results: Results, atOnce: boolean): Promise<void> {
    const { labels } = this;
    if (!labels) return;
    const changes = this.changesIn(results, labels);
    const due = [...changes.keys()].filter((email) => atOnce || this.now() >= (this.notBefore.get(email) ?? -Infinity));
    let { problem } = this.writing$.value;
    if (due.length > 0) {
      problem = await this.people
        .amendVerified(due, (email, text) => withPart(text, labels, this.course.assignment.id, changes.get(email)))
        .then(() => undefined, explain);
    }
    const left = due.length > 0 ? this.changesIn(results, labels) : changes;
    for (const email of due) this.notBefore.set(email, this.now() + (left.has(email) ? RETRY_MS : SPACING_MS));
    this.writing$.next({ waiting: left.size, problem: left.size > 0 ? problem : undefined });
  }
}
