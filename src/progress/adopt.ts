/** Brings the records of a guest, a local user or an LMS learner into an account. */
import { randomId } from '../kit/random-id';
import { settleAnswers } from './answers';
import type { Database, PaperRow } from './database';
import { useLevel } from './game-progress';
import { SETTINGS, type Outbox } from './outbox';
import { GUEST, clearProfile, writeAs } from './profiles';
import { placeAttempt, same, settleSaves } from './runs';
import type { Store } from './store';

/** These are notes on a tab, a sign-in or an LMS, and no part of anyone's work. */
const NOT_ADOPTED = /^(claims$|activity$|lms$|class\/)/;

/** Where both have a save of one level, the player will choose. */
async function adoptRuns(database: Database, outbox: Outbox, from: string, profile: string): Promise<void> {
  for (const { game, hash, importOrder } of await database.levelUses.where({ profile: from }).sortBy('importOrder')) {
    if (await useLevel(database, { profile, game }, hash, importOrder > 0)) outbox.note(['level', game, hash]);
  }
  for (const attempt of await database.attempts.where({ profile: from }).toArray()) {
    await placeAttempt(database, outbox, { ...attempt, profile });
    await settleAnswers(database, outbox, { ...attempt, profile });
  }
  const { name } = (await database.profiles.get(from)) ?? GUEST;
  for (const save of await database.saves.where({ profile: from }).toArray()) {
    const own = await database.saves.get([profile, save.game, save.level]);
    if (own && same(own.data, save.data)) continue;
    if (own) await database.rivals.put({ ...save, profile, origin: { mark: randomId(8), name } });
    else await database.saves.put({ ...save, profile });
    outbox.note(['save', save.game, save.level]);
    await settleSaves(database, outbox, { ...save, profile });
  }
}

/** Resolves to the papers that could not move, because the account has a different one under the same id. */
async function adoptPapers({ papers }: Database, outbox: Outbox, from: string, profile: string): Promise<PaperRow[]> {
  const clashing: PaperRow[] = [];
  for (const paper of await papers.where({ profile: from }).toArray()) {
    if (NOT_ADOPTED.test(paper.shelf)) continue;
    const own = await papers.get([profile, paper.shelf, paper.id]);
    if (own && !same(own.data, paper.data)) clashing.push(paper);
    if (own) continue;
    await papers.put({ ...paper, profile });
    outbox.note(['paper', paper.shelf, paper.id]);
  }
  return clashing;
}

/** Moves all or nothing. The account's own settings stand, and a paper that clashes with its own stays with `from`. */
export async function adoptProfile(store: Store, from: string, to: string): Promise<void> {
  if (from === to) return;
  await writeAs(store, to, async (database, outbox) => {
    await adoptRuns(database, outbox, from, to);
    const clashing = await adoptPapers(database, outbox, from, to);
    const settings = await database.settings.get(from);
    if (settings && !(await database.settings.get(to))) {
      await database.settings.put({ ...settings, profile: to });
      outbox.note(SETTINGS);
    }
    await clearProfile(database, from);
    await database.papers.bulkPut(clashing);
  });
  for (const holding of store.held.of(from)) store.held.hold({ ...holding, profile: to });
  store.held.forget(from);
}
