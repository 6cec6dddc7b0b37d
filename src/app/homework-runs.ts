/** Homework has few attempts, so none may be doubled by a second tab, or lost to a full disk. */
import { HOMEWORK_KEY, OPEN_ELSEWHERE, type AttemptRecord, type ProgressPort } from '../kit/ports';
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
  /** Attempts that storage would not take. They can be handed in for as long as the page is open. */
  private readonly unkept = new Map<string, AttemptRecord>();
  /** Levels whose stored save is of such an attempt. */
  private readonly spent = new Set<string>();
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
      amendAttempt: (id, data) => {
        worked(this.finished.get(id));
        return progress.amendAttempt(id, data);
      },
      putSave: async (save) => {
        worked(save.level);
        await this.ifOurs(save.level, () => progress.putSave(save));
        this.spent.delete(save.level);
      },
      removeSave: (level) => this.ifOurs(level, () => progress.removeSave(level)),
      finishAttempt: async (attempt) => {
        this.finished.set(attempt.id, attempt.level);
        worked(attempt.level);
        try {
          await this.ifOurs(attempt.level, () => progress.finishAttempt(attempt));
          if (this.unkept.delete(attempt.id)) this.spent.delete(attempt.level);
          if (progress.durable && this.unkept.size === 0) this.unsent.clear();
        } catch (error) {
          if (attempt.level.startsWith(HOMEWORK_KEY) && !(error instanceof Refusal)) {
            this.unkept.set(attempt.id, attempt);
            this.spent.add(attempt.level);
            this.unsent.add(attempt.level);
          }
          throw error;
        }
      },
      saves: async () => (await progress.saves()).filter(({ level }) => !this.spent.has(level)),
      attempts: async () =>
        [...(await progress.attempts()).filter(({ id }) => !this.unkept.has(id)), ...this.unkept.values()].sort(
          (a, b) => a.finishedAt - b.finishedAt,
        ),
    };
  }
}
