import { messageOf } from '../kit/message-of';
import { randomId } from '../kit/random-id';
import type { Address, Database, ProfileRow } from './database';
import { SETTINGS, isMirrored, type Outbox } from './outbox';
import { read, Refusal, write, type Store } from './store';

export type Profile = ProfileRow;

/** Always there and never stored, so that anyone can play before a single write has worked. */
export const GUEST: Profile = { id: 'guest', name: 'Guest' };

export const LONGEST_NAME = 40;

/** Leaves out case and the characters that cannot be seen. */
function comparable(name: string): string {
  return name
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();
}

async function acceptName(database: Database, typed: string, ownId?: string): Promise<string> {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (comparable(name) === '') throw new Refusal('Type a name first.');
  if (name.length > LONGEST_NAME) throw new Refusal(`A name can have at most ${LONGEST_NAME} characters.`);
  const others = [GUEST, ...(await database.profiles.toArray())].filter(({ id, knownBy }) => id !== ownId && !knownBy);
  const twin = others.find((other) => comparable(other.name) === comparable(name));
  if (twin) throw new Refusal(`There is already a user called “${twin.name}”. Choose another name.`);
  return name;
}

/** Like `write`, with the profile's outbox. It leaves no orphans behind a profile that another tab has deleted. */
export async function writeAs<T>(
  store: Store,
  profile: string,
  change: (database: Database, outbox: Outbox) => Promise<T>,
): Promise<T> {
  const addresses: Address[] = [];
  const result = await write(store, async (database) => {
    const stored = await database.profiles.get(profile);
    if (!stored && profile !== GUEST.id) throw new Refusal('This user has been deleted, so this was not kept.');
    const inUse = stored?.knownBy === 'account';
    const result = await change(database, { inUse, note: (address) => addresses.push(address) });
    const rows = addresses.filter(isMirrored).map((address) => ({ profile, address, mark: randomId(6) }));
    if (inUse) await database.outbox.bulkPut(rows);
    return result;
  }).catch((error: unknown) => {
    if (!(error instanceof Refusal)) store.held.noteOutcome(profile, addresses.filter(isMirrored), messageOf(error));
    throw error;
  });
  store.held.noteOutcome(profile, addresses);
  if (addresses.length > 0) store.changes$.next({ profile, addresses });
  return result;
}

/** The guest, then the others by name. */
export async function listProfiles(store: Store): Promise<Profile[]> {
  const profiles = await read(store, (database) => database.profiles.toArray());
  return [GUEST, ...profiles.filter(({ knownBy }) => !knownBy).sort((a, b) => a.name.localeCompare(b.name))];
}

export function createProfile(store: Store, name: string): Promise<Profile> {
  return write(store, async (database) => {
    const profile = { id: randomId(12), name: await acceptName(database, name) };
    await database.profiles.add(profile);
    return profile;
  });
}

/** Adds or updates a profile that is known from outside. Its name need not be unique. */
export async function putKnownProfile(store: Store, profile: Required<Profile>): Promise<void> {
  await write(store, ({ profiles }) => profiles.put(profile));
}

export function renameProfile(store: Store, id: string, name: string): Promise<Profile> {
  return writeAs(store, id, async (database) => {
    if (id === GUEST.id) throw new Refusal('The guest cannot be renamed.');
    const profile = { id, name: await acceptName(database, name, id) };
    await database.profiles.put(profile);
    return profile;
  });
}

/** Within a write, removes all that a profile keeps. */
export async function clearProfile(database: Database, profile: string): Promise<void> {
  const { saves, attempts, levelUses, settings, papers, outbox, mirrored, cursors, rivals } = database;
  const uses = await levelUses.where({ profile }).toArray();
  for (const table of [saves, attempts, levelUses, settings, papers, outbox, mirrored, cursors, rivals]) {
    await table.where({ profile }).delete();
  }
  for (const { hash } of uses) {
    if ((await levelUses.where({ hash }).count()) === 0) await database.levels.delete(hash);
  }
}

/** Removes a profile and all that it kept. The guest stays, with nothing. */
export async function deleteProfile(store: Store, id: string): Promise<void> {
  await write(store, async (database) => {
    await clearProfile(database, id);
    await database.profiles.delete(id);
  });
  store.held.forget(id);
}

export function currentProfile(store: Store): Promise<Profile> {
  return read(store, async (database) => {
    const current = await database.device.get('current-profile');
    return (current && (await database.profiles.get(current.value))) ?? GUEST;
  });
}

export async function setCurrentProfile(store: Store, id: string): Promise<void> {
  await writeAs(store, id, (database) => database.device.put({ key: 'current-profile', value: id }));
}

export async function storedSettings(store: Store, profile: string): Promise<unknown> {
  return (await read(store, (database) => database.settings.get(profile)))?.data;
}

export async function putSettings(store: Store, profile: string, data: unknown): Promise<void> {
  await writeAs(store, profile, (database, outbox) => {
    outbox.note(SETTINGS);
    return database.settings.put({ profile, data });
  });
}
