/** Homework has few attempts, so none may be doubled by a second tab, or lost to a full disk. */
import { HOMEWORK_KEY, OPEN_ELSEWHERE, type ProgressPort } from '../kit/ports';
import { randomId } from '../kit/random-id';
import { writeAs } from '../progress/profiles';
import { openShelf } from '../progress/shelf';
import { Refusal, type Store } from '../progress/store';

/** By level key, the mark of the tab that opened it last. */
const CLAIMS = 'claims';

/** One profile's, in one tab. */
export class HomeworkRuns {
  private readonly mark = randomId(16);
  /** Levels whose claim was stored. Where it could not be, play goes on unguarded. */
  private readonly claimed = new Set<string>();
  /** Levels with work that only this page holds, and that is in no hand-in. */
  private readonly unsent = new Set<string>();
  /** The level of each attempt finished in this tab, by id. */
  private readonly finished = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly profile: string,
  ) {}

  get atRisk(): boolean {
    return this.unsent.size > 0;
  }

  handedIn(assignment: string): void {
    for (const key of this.unsent) if (key.startsWith(`${HOMEWORK_KEY}${assignment}-`)) this.unsent.delete(key);
  }

  /** All of the profile's work has reached the cloud. */
  sent(): void {
    this.unsent.clear();
  }

  async claim(key: string): Promise<void> {
    await openShelf(this.store, this.profile, CLAIMS)
      .put([{ id: key, data: this.mark }])
      .then(
        () => this.claimed.add(key),
        () => this.claimed.delete(key),
      );
  }

  /** The check and the write are one transaction. */
  private async ifOurs(key: string, write: () => Promise<void>): Promise<void> {
    if (!this.claimed.has(key)) return write();
    let failure: unknown;
    await writeAs(this.store, this.profile, async ({ papers }) => {
      const claim = await papers.get([this.profile, CLAIMS, key]);
      if (claim && claim.data !== this.mark) throw new Refusal(OPEN_ELSEWHERE);
      await write().catch((error: unknown) => {
        failure = error;
        throw error;
      });
    }).catch((error: unknown) => {
      // The write's own error names the cause, such as a full disk.
      throw failure ?? error;
    });
  }

  /** Free play passes through untouched. */
  guarded(progress: ProgressPort): ProgressPort {
    const worked = (key: string | undefined): void => {
      if (!progress.durable && key?.startsWith(HOMEWORK_KEY)) this.unsent.add(key);
    };
    return {
      ...progress,
      amendAttempt: (id, ...change) => {
        worked(this.finished.get(id));
        return progress.amendAttempt(id, ...change);
      },
      putSave: (save) => {
        worked(save.level);
        return this.ifOurs(save.level, () => progress.putSave(save));
      },
      removeSave: (level) => this.ifOurs(level, () => progress.removeSave(level)),
      finishAttempt: async (attempt) => {
        this.finished.set(attempt.id, attempt.level);
        worked(attempt.level);
        try {
          await this.ifOurs(attempt.level, () => progress.finishAttempt(attempt));
          const others = this.store.held.unsentAttempts(this.profile).filter(({ name }) => name !== attempt.id);
          if (progress.durable && others.length === 0) this.unsent.clear();
        } catch (error) {
          if (attempt.level.startsWith(HOMEWORK_KEY) && !(error instanceof Refusal)) this.unsent.add(attempt.level);
          throw error;
        }
      },
    };
  }
}
