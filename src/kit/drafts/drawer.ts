/** The user's drafts. One that has been opened keeps its undo steps for as long as its editor is on screen. */
import type { Editing } from './history';
import { Keeper, newId } from './keeper';
import type { DraftShelf, Shelved, Stored } from './shelf';

export class Drawer<S extends Stored, Board extends Editing<S['level']>> {
  private readonly keepers = new Map<string, Keeper<S, Board>>();

  constructor(
    private readonly shelf: DraftShelf<S>,
    private readonly boardFor: (stored: S) => Board,
  ) {}

  get atRisk(): boolean {
    return [...this.keepers.values()].some(({ atRisk }) => atRisk);
  }

  async list(): Promise<Shelved<S>[]> {
    await this.settle();
    return this.shelf.list();
  }

  /** A draft with an empty stamp has never been stored. */
  begin(first: S): Keeper<S, Board> {
    return this.keep(newId(), first);
  }

  /** Rejects with a message for the user. */
  async open(id: string): Promise<Keeper<S, Board>> {
    const open = this.keepers.get(id);
    if (open) return open;
    const found = await this.shelf.find(id);
    if (!found) throw new Error('This user has no such draft. To pass a level on, its author presses Share.');
    if (!found.stored) throw new Error(found.problem);
    return this.keepers.get(id) ?? this.keep(id, found.stored);
  }

  async remove(id: string): Promise<void> {
    await this.keepers.get(id)?.stop();
    this.keepers.delete(id);
    await this.shelf.port.removeSave(id);
  }

  async settle(): Promise<void> {
    await Promise.all([...this.keepers.values()].map((keeper) => keeper.settle()));
  }

  flush(): void {
    for (const keeper of this.keepers.values()) void keeper.flush();
  }

  private keep(id: string, first: S): Keeper<S, Board> {
    const keeper = new Keeper(this.shelf, id, this.boardFor(first), first);
    this.keepers.set(id, keeper);
    return keeper;
  }
}
