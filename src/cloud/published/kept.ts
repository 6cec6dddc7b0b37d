/** This PC's copy of the published levels, for all its users, and for play with no connection. */
import type { PublishedLevel } from '../../kit/ports';
import { read, write, type Store } from '../../progress/store';
import type { SchoolLink } from '../session';
import type { Published } from './levels';

export const KEPT_FORMAT = 1;
/** No user has this id, so deleting one leaves the levels. */
const WHOLE_PC = 'school';

/** Each asking costs the school a read, and students return to the level list after every run. */
const ASK_EVERY_MS = 10 * 60_000;

type Kept = Published & { format: number };
type School = Pick<SchoolLink, 'settings' | 'connection'>;

/** By project, since a site may be pointed at another. */
function shelfOf({ settings }: School): { profile: string; shelf: string } {
  return { profile: WHOLE_PC, shelf: `published/${settings.projectId}` };
}

/** Oldest first. */
async function kept(store: Store, school: School): Promise<Kept[]> {
  const papers = await read(store, (database) => database.papers.where(shelfOf(school)).toArray());
  return papers
    .map(({ data }) => data as Kept)
    .filter(({ format }) => format === KEPT_FORMAT)
    .sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
}

export async function keptLevels(store: Store, school: School, game: string): Promise<PublishedLevel[]> {
  const levels = (await kept(store, school)).filter((level) => level.game === game);
  return levels.flatMap(({ name, title, text }) => (text === undefined ? [] : { name, title, text }));
}

async function fetchChanges(store: Store, school: School): Promise<boolean> {
  const [known, { db }, { publishedSince }] = await Promise.all([
    kept(store, school),
    school.connection(),
    import('./levels'),
  ]);
  // One that an earlier release could not read is asked for again.
  const unread = known.findIndex(({ newer }) => newer);
  const arrived = await publishedSince(db, known.slice(0, unread < 0 ? undefined : unread).at(-1)?.at);
  if (arrived.length === 0) return false;
  const papers = arrived.map((level) => ({
    ...shelfOf(school),
    id: `${level.game}_${level.name}`,
    data: { format: KEPT_FORMAT, ...level },
  }));
  await write(store, (database) => database.papers.bulkPut(papers));
  return true;
}

const lastAsked = new WeakMap<Store, { at: number; changed: Promise<boolean> }>();

/** Resolves to whether anything changed. A call soon after another only waits for that one. */
export async function fetchLevels(store: Store, school: School): Promise<boolean> {
  const last = lastAsked.get(store);
  if (last && Math.abs(Date.now() - last.at) < ASK_EVERY_MS) return last.changed.then(() => false);
  const changed = fetchChanges(store, school);
  lastAsked.set(store, { at: Date.now(), changed });
  changed.catch(() => lastAsked.delete(store));
  return changed;
}

/** For after a change that this PC has made itself. */
export function askAgainSoon(store: Store): void {
  lastAsked.delete(store);
}
