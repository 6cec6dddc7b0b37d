/** Keeps one open draft stored, and loses nothing when another tab or PC has it open too. */
import { BehaviorSubject, debounceTime, skip, tap, type Subscription } from 'rxjs';
import { messageOf } from '../message-of';
import { randomId } from '../random-id';
import type { Editing } from './history';
import type { DraftShelf, Stored } from './shelf';

export type Keeping = { kind: 'saved' | 'saving' } | { kind: 'not-kept'; why: string };

const SAVE_AFTER_MS = 300;
/** Characters, so that a copy's title is within every game's limit. */
const TITLE_KEPT = 45;
const NO_STORAGE = 'This browser lets Shopfloor store nothing, so the draft goes when the page closes.';
const DELETED = 'This draft was deleted in another tab or on another PC. Any change to it brings it back.';

export const newId = (): string => randomId(8);

export const KEEPING_WORDS = { saved: 'Saved', saving: 'Saving…', 'not-kept': 'Not kept' };

export class Keeper<S extends Stored, Board extends Editing<S['level']>> {
  readonly keeping$ = new BehaviorSubject<Keeping>({ kind: 'saving' });
  /** What became of changes that were made elsewhere. */
  readonly news$ = new BehaviorSubject<string | undefined>(undefined);
  private readonly known = new Set<string>();
  private readonly following: Subscription;
  /** What storage holds, as far as this tab knows. */
  private kept: S['level'] | undefined;
  private deleted = false;
  private queue: Promise<void> = Promise.resolve();

  /** `first` is the draft as it is stored. A new one has an empty stamp, and is stored at once. */
  constructor(
    private readonly shelf: DraftShelf<S>,
    readonly id: string,
    readonly board: Board,
    private readonly first: S,
  ) {
    const changes$ = board.draft$.pipe(
      skip(1),
      tap(() => this.keeping$.value.kind === 'saved' && this.keeping$.next({ kind: 'saving' })),
      debounceTime(SAVE_AFTER_MS),
    );
    this.following = changes$.subscribe(() => void this.settle());
    if (first.stamp === '') this.queue = this.flush();
    else this.take(board.draft$.value, first.stamp);
  }

  /** It has changes that would go with the page. */
  get atRisk(): boolean {
    return this.keeping$.value.kind === 'not-kept' && !this.deleted;
  }

  /** Takes up changes made elsewhere, and stores those made here. Where there are both, the others become a copy. */
  settle(): Promise<void> {
    this.queue = this.queue.then(() => this.reconcile()).catch((error: unknown) => this.fail(error));
    return this.queue;
  }

  /** Writes without looking first, since a page that is closing gets no second turn. */
  async flush(): Promise<void> {
    const [level, stamp] = [this.board.draft$.value, newId()];
    if (level === this.kept) return this.report();
    this.known.add(stamp);
    await this.shelf.put(this.id, { ...this.first, stamp, level }).then(
      () => this.take(level, stamp),
      (error: unknown) => this.fail(error),
    );
  }

  /** Resolves when nothing more will be written. */
  stop(): Promise<void> {
    this.following.unsubscribe();
    return this.queue;
  }

  private async reconcile(): Promise<void> {
    const found = await this.shelf.find(this.id);
    if (found?.problem !== undefined) throw new Error(found.problem);
    const stored = found?.stored;
    this.deleted = !found && this.board.draft$.value === this.kept;
    if (stored && !this.known.has(stored.stamp)) {
      if (this.board.draft$.value === this.kept) return this.adopt(stored);
      await this.setAside(stored);
    }
    await this.flush();
  }

  private adopt({ level, stamp }: S): void {
    this.board.change('Take the changes made elsewhere', () => level);
    this.take(level, stamp);
    this.news$.next('This draft was changed in another tab or on another PC. It now shows those changes.');
  }

  private async setAside(stored: S): Promise<void> {
    const title = `${stored.level.title.slice(0, TITLE_KEPT)} (other copy)`;
    await this.shelf.put(newId(), { ...stored, level: { ...stored.level, title } });
    this.known.add(stored.stamp);
    this.kept = undefined;
    this.news$.next(`This draft was also changed in another tab or on another PC. That one is kept as “${title}”.`);
  }

  private take(level: S['level'], stamp: string): void {
    this.kept = level;
    this.deleted = false;
    this.known.add(stamp);
    this.report();
  }

  private report(): void {
    if (!this.shelf.port.durable) this.keeping$.next({ kind: 'not-kept', why: NO_STORAGE });
    else if (this.deleted) this.keeping$.next({ kind: 'not-kept', why: DELETED });
    else this.keeping$.next({ kind: this.kept === this.board.draft$.value ? 'saved' : 'saving' });
  }

  private fail(error: unknown): void {
    this.keeping$.next({ kind: 'not-kept', why: messageOf(error) });
  }
}
