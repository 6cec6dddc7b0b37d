/** Joins the ledger to the factory's records, under the learner's own profile or an account that they sign in to. */
import { distinctUntilKeyChanged, merge, skip } from 'rxjs';
import type { AttemptRecord, Elsewhere, ProgressPort, SaveRecord } from '../../kit/ports';
import { gameProgress } from '../../progress/game-progress';
import { openShelf } from '../../progress/shelf';
import type { Student } from '../../teacher/hand-in/hand-in';
import { HOMEWORK_SHELF, findEnrolment } from '../../teacher/student/enrolment';
import { ownLevel } from '../../teacher/student/own-levels';
import type { Services } from '../services';
import type { Ledger } from './ledger';
import { levelAt } from './syllabus';

export const SCORED_GAME = 'factory';

/** `undefined` for a setup that has not been started. */
function runIn({ data }: SaveRecord): string | undefined {
  const { id, snapshot } = (data ?? {}) as { id?: string; snapshot?: unknown };
  return snapshot ? id : undefined;
}

export class Records {
  /** Runs that this launch has seen begin, or has found under way. */
  private readonly begun = new Set<string | undefined>();

  constructor(
    private readonly services: Services,
    private readonly ledger: Ledger,
  ) {}

  private async studentAs(profile: string): Promise<Student | undefined> {
    const { assignment } = this.ledger.syllabus;
    if (!assignment) return undefined;
    const known = this.services.homework.enrolments$.value?.find((one) => one.assignment.id === assignment.id);
    const shelf = openShelf(this.services.store, profile, HOMEWORK_SHELF);
    return (await findEnrolment(shelf, assignment.id).catch(() => known))?.student;
  }

  /** The key of each level's records, for this student. */
  private keysOf(student: Student | undefined): string[] {
    const { assignment, levels } = this.ledger.syllabus;
    if (!assignment) return levels.map(({ id }) => id);
    return student ? assignment.levels.map((level) => ownLevel(assignment, student.id, level).key) : [];
  }

  /** Says so, if the run is not the learner's own. */
  private async isScored(level: string, run: string): Promise<boolean> {
    const { syllabus, ownRuns, unscored$ } = this.ledger;
    if (!levelAt(syllabus, level)) return false;
    const own = await ownRuns.has(run);
    if (!own) unscored$.next(true);
    return own;
  }

  /** Enters whatever of the learner's own a closed page, a review or their other PCs have left in storage. */
  async catchUp(): Promise<void> {
    const { store, player } = this.services;
    const profile = player.profile$.value.id;
    const student = await this.studentAs(profile);
    const progress = gameProgress(store, profile, SCORED_GAME);
    const [stored, saves] = await Promise.all([progress.attempts(), progress.saves()]).catch(() => [[], []]);
    this.ledger.unscored$.next(false);
    for (const key of this.keysOf(student)) {
      for (const [index, attempt] of stored.filter(({ level }) => level === key).entries()) {
        if (await this.isScored(key, attempt.id)) await this.ledger.enter(attempt, student, index + 1);
      }
      const save = saves.find(({ level }) => level === key);
      const run = save && runIn(save);
      if (save && run !== undefined && (await this.isScored(key, run))) await this.enterEstimates(save);
    }
  }

  private async enterEstimates(save: SaveRecord): Promise<void> {
    const student = await this.studentAs(this.services.player.profile$.value.id);
    try {
      if (student) this.ledger.estimate(save, student);
    } catch {
      // Opening the level says what is wrong with its save.
    }
  }

  private async enterFinished(profile: string, attempt: AttemptRecord): Promise<void> {
    if (await this.isScored(attempt.level, attempt.id)) await this.ledger.enter(attempt, await this.studentAs(profile));
  }

  follow(): void {
    const { finished$, arrivals$, player } = this.services;
    finished$.subscribe(({ profile, game, attempt }) => {
      if (game === SCORED_GAME) void this.enterFinished(profile, attempt);
    });
    merge(arrivals$, player.profile$.pipe(distinctUntilKeyChanged('id'), skip(1))).subscribe(() => void this.catchUp());
    void this.catchUp();
  }

  private async elsewhere(progress: ProgressPort): Promise<Elsewhere[]> {
    const { ledger, services } = this;
    const student = await this.studentAs(services.player.profile$.value.id);
    const [attempts, saves] = await Promise.all([progress.attempts(), progress.saves()]);
    const running = student ? saves.filter((save) => runIn(save) !== undefined) : [];
    return this.keysOf(student).map((key) => {
      const { used, best, rightEstimates } = ledger.resultAt(levelAt(ledger.syllabus, key)!);
      const here = [...attempts, ...running].filter(({ level }) => level === key).length;
      return { level: key, attempts: Math.max(0, used - here), best, estimated: rightEstimates !== undefined };
    });
  }

  watch(progress: ProgressPort): ProgressPort {
    const { ledger, begun } = this;
    return {
      ...progress,
      elsewhere: () => this.elsewhere(progress),
      // A run is always read from here before it is taken up again.
      async saves() {
        const saves = await progress.saves();
        for (const save of saves) begun.add(runIn(save));
        return saves;
      },
      putSave: (save) => {
        const [level, run] = [levelAt(ledger.syllabus, save.level), runIn(save)];
        if (level && run !== undefined && !begun.has(run)) {
          ledger.start(level, run);
          void this.enterEstimates(save);
        }
        begun.add(run);
        return progress.putSave(save);
      },
    };
  }
}
