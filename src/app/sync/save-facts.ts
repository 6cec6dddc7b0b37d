/** What tells two saves apart. A game that is not listed here is told by its times alone. */
import { counted } from '../../kit/format';
import { gameProgress } from '../../progress/game-progress';
import type { SaveRow } from '../../progress/database';
import type { Store } from '../../progress/store';

export interface SaveFacts {
  title: string;
  howFar?: string;
}

const READERS: Record<string, (store: Store, save: SaveRow) => Promise<SaveFacts>> = {
  async factory(store, { profile, game, data }) {
    const [{ readSave }, { storedLevel }, { dayAndTime }] = await Promise.all([
      import('../../games/factory/model/records'),
      import('../../games/factory/ui/session/stored-level'),
      import('../../games/factory/ui/words'),
    ]);
    const { levelHash, snapshot } = readSave(data);
    const { plant } = await storedLevel(gameProgress(store, profile, game), levelHash);
    const howFar = snapshot
      ? `${dayAndTime(snapshot.now)}, ${counted(snapshot.book.shipped, 'order')} shipped`
      : 'Being set up, not started';
    return { title: plant.level.title, howFar };
  },
  async 'factory-drafts'(_store, { data }) {
    const { level } = (await import('../../games/factory/editor/draft/stored-draft')).readStoredDraft(data);
    return { title: `${level.title} (a draft in the editor)`, howFar: counted(level.stations.length, 'station') };
  },
  async ladders(_store, { data }) {
    const { moves } = (await import('../../games/ladders/model/records')).readSave(data);
    return { title: 'Snakes and Ladders', howFar: `${counted(moves.length, 'move')} played` };
  },
  async sheepdog(_store, { data }) {
    const { level, run } = (await import('../../games/sheepdog/model/records')).readSave(data);
    return { title: `${level.title} (Sheepdog)`, howFar: `${counted(run.dog.leapsLeft, 'leap')} left` };
  },
  async 'sheepdog-drafts'(_store, { data }) {
    const { level } = (await import('../../games/sheepdog/model/records')).readStoredDraft(data);
    return { title: `${level.title} (a design for Sheepdog)`, howFar: counted(level.sheep.length, 'sheep', 'sheep') };
  },
  async bluesky(_store, { data }) {
    const { run } = (await import('../../games/bluesky/model/records')).readSave(data);
    return { title: 'Blue Sky', howFar: `${counted(run.score, 'point')}, ${counted(run.lives, 'life', 'lives')} left` };
  },
  async frenzy(_store, { data }) {
    const { shift } = (await import('../../games/frenzy/model/records')).readSave(data);
    return { title: 'Factory Frenzy', howFar: `${shift.log.length} of ${shift.trials} answered` };
  },
};

export async function factsOf(store: Store, save: SaveRow): Promise<SaveFacts | undefined> {
  return Object.hasOwn(READERS, save.game) ? READERS[save.game](store, save).catch(() => undefined) : undefined;
}
