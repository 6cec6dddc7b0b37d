/** Levels with more than one save, between which the player has to choose. */
import { randomId } from '../kit/random-id';
import type { SaveRow } from './database';
import { writeAs } from './profiles';
import { rivalsFor } from './runs';
import { Refusal, read, type Store } from './store';

export interface Conflict {
  game: string;
  level: string;
  /** The one in play here, and then its rivals. */
  saves: SaveRow[];
}

export function conflictsOf(store: Store, profile: string): Promise<Conflict[]> {
  return read(store, async (database) => {
    const conflicts: Conflict[] = [];
    for (const rival of await database.rivals.where({ profile }).toArray()) {
      const { game, level } = rival;
      const listed = conflicts.find((conflict) => conflict.game === game && conflict.level === level);
      const own = listed ? undefined : await database.saves.get([profile, game, level]);
      listed?.saves.push(rival);
      if (own) conflicts.push({ game, level, saves: [own, rival] });
    }
    return conflicts;
  });
}

/** Keeps one of the conflict's saves, and drops the others. Rejects if one has come that the player has not seen. */
export async function chooseSave(store: Store, { saves }: Conflict, chosen: SaveRow): Promise<void> {
  await writeAs(store, chosen.profile, async (database, outbox) => {
    const marks = (await rivalsFor(database, chosen)).map(({ origin }) => origin.mark);
    const shown = saves.slice(1).map(({ origin }) => origin?.mark);
    if (marks.length !== shown.length || !marks.every((mark) => shown.includes(mark))) {
      throw new Refusal('These saves have just changed. Look at them again.');
    }
    await database.rivals.bulkDelete(marks);
    const { origin } = chosen;
    if (origin && chosen !== saves[0])
      await database.saves.put({ ...chosen, origin: { ...origin, mark: randomId(8) } });
    outbox.note(['save', chosen.game, chosen.level]);
  });
  const held = store.held.list('save', chosen.profile, chosen.game);
  if (chosen !== saves[0]) store.held.release(held.filter(({ name }) => name === chosen.level));
}
