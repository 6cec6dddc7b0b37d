/** What a profile has on this PC, for whoever is about to move it or remove it. */
import { profileOf } from '../../cloud/accounts/open-session';
import type { Account } from '../../cloud/session';
import { counted, listed } from '../../kit/format';
import { putKnownProfile, type Profile } from '../../progress/profiles';
import { read, write, type Store } from '../../progress/store';

/** Such as "3 finished runs and 1 saved run". Empty for a profile that has nothing to bring. */
export async function progressSummary(store: Store, profile: string): Promise<string> {
  const [attempts, saves, homework, set] = await read(store, ({ attempts, saves, papers }) =>
    Promise.all([
      attempts.where({ profile }).count(),
      saves.where({ profile }).count(),
      papers.where({ profile, shelf: 'homework' }).count(),
      papers.where({ profile, shelf: 'teacher/assignments' }).count(),
    ]),
  );
  const parts: [number, string][] = [
    [attempts, 'finished run'],
    [saves, 'saved run'],
    [homework + set, 'assignment'],
  ];
  const held = parts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  return held.length > 0 ? listed(held) : '';
}

export async function bringProgress(store: Store, from: Profile, account: Account): Promise<void> {
  const { adoptProfile } = await import('../../progress/adopt');
  const profile = profileOf(account);
  await putKnownProfile(store, profile);
  // After signing out, an LMS's learner must still have the package's assignment, and its count of attempts.
  const shared = from.knownBy ? await read(store, ({ papers }) => papers.where({ profile: from.id }).toArray()) : [];
  await adoptProfile(store, from.id, profile.id);
  if (shared.length > 0) await write(store, ({ papers }) => papers.bulkPut(shared));
}

/** A teacher's hand-in files and drafts stay on the PC where they were made. */
export async function hasUnmirroredPapers(store: Store, profile: string): Promise<boolean> {
  const keys = await read(store, ({ papers }) => papers.where({ profile }).primaryKeys());
  return keys.some(([, shelf]) => /^teacher\/(drafts|.*\/work)$/.test(shelf));
}
