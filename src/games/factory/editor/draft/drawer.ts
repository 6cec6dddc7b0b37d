/** The user's drafts. One that has been opened keeps its undo steps for as long as the editor is on screen. */
import type { DraftsPort } from '../../../../kit/ports';
import { createBoard, type Origin, type Problem } from './board';
import type { Draft } from './draft';
import { Keeper, newId } from './keeper';
import { findDraft, listDrafts, type Shelved } from './stored-draft';

export class Drawer {
  private readonly keepers = new Map<string, Keeper>();

  constructor(
    private readonly drafts: DraftsPort,
    private readonly problemsOf: (draft: Draft) => Problem[],
  ) {}

  get atRisk(): boolean {
    return [...this.keepers.values()].some(({ atRisk }) => atRisk);
  }

  async list(): Promise<Shelved[]> {
    await this.settle();
    return listDrafts(this.drafts);
  }

  create(draft: Draft, origin: Origin): Keeper {
    return this.keep(newId(), draft, origin);
  }

  /** Rejects with a message for the user. */
  async open(id: string): Promise<Keeper> {
    const open = this.keepers.get(id);
    if (open) return open;
    const found = await findDraft(this.drafts, id);
    if (!found) throw new Error('This user has no such draft. To pass a factory on, its author presses Share.');
    if (!found.stored) throw new Error(found.problem);
    const { level, origin, stamp } = found.stored;
    return this.keepers.get(id) ?? this.keep(id, level, origin, stamp);
  }

  async remove(id: string): Promise<void> {
    await this.keepers.get(id)?.stop();
    this.keepers.delete(id);
    await this.drafts.removeSave(id);
  }

  async settle(): Promise<void> {
    await Promise.all([...this.keepers.values()].map((keeper) => keeper.settle()));
  }

  flush(): void {
    for (const keeper of this.keepers.values()) void keeper.flush();
  }

  private keep(id: string, draft: Draft, origin: Origin, stamp?: string): Keeper {
    const keeper = new Keeper(this.drafts, id, createBoard(draft, origin, this.problemsOf), stamp);
    this.keepers.set(id, keeper);
    return keeper;
  }
}
