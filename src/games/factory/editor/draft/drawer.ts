import { Drawer as AnyDrawer } from '../../../../kit/drafts/drawer';
import type { Keeper as AnyKeeper } from '../../../../kit/drafts/keeper';
import { DraftShelf } from '../../../../kit/drafts/shelf';
import type { DraftsPort } from '../../../../kit/ports';
import { createBoard, type DrawingBoard, type Origin, type Problem } from './board';
import type { Draft } from './draft';
import { DRAFT_FORMAT, readStoredDraft, type StoredDraft } from './stored-draft';

export type Keeper = AnyKeeper<StoredDraft, DrawingBoard>;

/** The user's drafts of factories. */
export class Drawer extends AnyDrawer<StoredDraft, DrawingBoard> {
  constructor(drafts: DraftsPort, problemsOf: (draft: Draft) => Problem[]) {
    super(new DraftShelf(drafts, readStoredDraft), ({ level, origin }) => createBoard(level, origin, problemsOf));
  }

  create(level: Draft, origin: Origin): Keeper {
    return this.begin({ format: DRAFT_FORMAT, stamp: '', origin, level });
  }
}
