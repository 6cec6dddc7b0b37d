/** Whose work each hand-in is. An id is typed, so two people may give the same one. */
import type { Arrival, HandIn, Work } from './hand-in';
import { mergeWork, shareAnAttempt } from './merge';
import { nameKey, studentKey } from './student';

/** What a person's work and marks are kept under. It has no space, and no `studentKey` has a tab. */
export function workKey({ student, holder = 1 }: Pick<Work, 'student' | 'holder'>): string {
  return holder === 1 ? studentKey(student.id) : `${studentKey(student.id)}\t${holder}`;
}

export function workIn(file: string, { student, attempts, handedInAt }: HandIn): Work {
  return { student, attempts, handedInAt, arrivals: [{ file, name: student.name, handedInAt }] };
}

export function hasGoneBy({ student, arrivals = [] }: Work, name: string): boolean {
  return [student, ...arrivals].some((known) => nameKey(known.name) === nameKey(name));
}

function joined(known: Work, work: Work): Work {
  const all = [...(known.arrivals ?? []), ...(work.arrivals ?? [])];
  const arrivals = new Map<string, Arrival>(all.map((one) => [`${one.handedInAt} ${one.name} ${one.file}`, one]));
  return { ...mergeWork(known, work), holder: known.holder, arrivals: [...arrivals.values()] };
}

export class Register {
  private readonly byId = new Map<string, Map<string, Work>>();

  get works(): Work[] {
    return [...this.byId.values()].flatMap((holders) => [...holders.values()]);
  }

  holdersOf(id: string): Work[] {
    return [...(this.byId.get(studentKey(id))?.values() ?? [])];
  }

  /** For work that was entered before, and has its `holder`. */
  restore(work: Work): void {
    const known = this.holdersOf(work.student.id).find((one) => workKey(one) === workKey(work));
    this.put(known ? joined(known, work) : work);
  }

  /**
   * Adds to the work under this id that has an attempt in common, as after a corrected name, or else the same name.
   * Failing both, it is another person's.
   */
  enter(arrived: Work): { work: Work; repeat: boolean } {
    const holders = this.holdersOf(arrived.student.id);
    const known =
      holders.find((one) => shareAnAttempt(one, arrived)) ??
      holders.find((one) => hasGoneBy(one, arrived.student.name));
    const last = Math.max(0, ...holders.map(({ holder = 1 }) => holder));
    const work = known ? joined(known, arrived) : { ...arrived, holder: last + 1 };
    this.put(work);
    return { work, repeat: known !== undefined };
  }

  remove(key: string): void {
    for (const holders of this.byId.values()) holders.delete(key);
  }

  private put(work: Work): void {
    const id = studentKey(work.student.id);
    this.byId.set(id, (this.byId.get(id) ?? new Map<string, Work>()).set(workKey(work), work));
  }
}
