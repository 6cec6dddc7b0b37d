import { BehaviorSubject, type Observable } from 'rxjs';
import { HOMEWORK_KEY, type HomeworkPort, type ProgressPort } from '../kit/ports';
import { gameProgress } from '../progress/game-progress';
import type { Profile } from '../progress/profiles';
import { openShelf } from '../progress/shelf';
import type { Store } from '../progress/store';
import { closedBy } from '../teacher/student/due';
import { HOMEWORK_SHELF, readEnrolments, type Enrolment } from '../teacher/student/enrolment';
import { holdingFailedWrites } from './held-progress';
import { HomeworkRuns } from './homework-runs';

/** The current player's assignments, for the menu, the locks and the games. */
export class Homework {
  /** `undefined` until a new player's have been read. */
  readonly enrolments$ = new BehaviorSubject<Enrolment[] | undefined>(undefined);
  private readonly runs = new Map<string, HomeworkRuns>();
  private profile = '';

  constructor(
    private readonly store: Store,
    profile$: Observable<Profile>,
  ) {
    profile$.subscribe(({ id }) => {
      this.profile = id;
      this.enrolments$.next(undefined);
      void this.refresh();
    });
  }

  /** The locks are advisory, so records that cannot be read close nothing. */
  async refresh(): Promise<void> {
    const { profile } = this;
    const shelved = await readEnrolments(openShelf(this.store, profile, HOMEWORK_SHELF)).catch(() => undefined);
    if (profile === this.profile) this.enrolments$.next(shelved?.enrolments ?? []);
  }

  runsOf(profile: string): HomeworkRuns {
    const runs = this.runs.get(profile) ?? new HomeworkRuns(this.store, profile);
    this.runs.set(profile, runs);
    return runs;
  }

  /** A game's records, with its homework kept to one tab, and with whatever storage refuses held in memory. */
  progressOf(profile: string, game: string): ProgressPort {
    const guarded = this.runsOf(profile).guarded(gameProgress(this.store, profile, game));
    return holdingFailedWrites(guarded, this.store.held, { profile, game });
  }

  /** Closing the page would lose some user's homework. */
  get atRisk(): boolean {
    return [...this.runs.values()].some((runs) => runs.atRisk);
  }

  portFor(profile: string): HomeworkPort {
    const enrolled = async (): Promise<Enrolment[]> =>
      (await readEnrolments(openShelf(this.store, profile, HOMEWORK_SHELF))).enrolments;
    return {
      terms: async (key) => {
        if (!key.startsWith(HOMEWORK_KEY)) return undefined;
        return (await import('../teacher/student/terms')).termsOf(await enrolled(), key);
      },
      levels: async () => {
        const enrolments = await enrolled();
        return enrolments.length === 0 ? [] : (await import('../teacher/student/terms')).levelsOf(enrolments);
      },
      claim: (key) => this.runsOf(profile).claim(key),
      labOpen: () => !closedBy(this.enrolments$.value ?? [], 'lab', Date.now()),
    };
  }
}
