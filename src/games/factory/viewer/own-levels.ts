import type { DraftsPort, ProgressPort } from '../../../kit/ports';
import { asOwnLevel } from '../editor/draft/own-level';
import { listDrafts } from '../editor/draft/stored-draft';
import type { Level } from '../model/format/level-schema';
import { readLevel } from '../model/format/read';
import { importedKey } from '../model/imported-key';
import { levelHash } from '../model/records';

export interface OwnLevel {
  /** Of its records in free play. */
  key: string;
  /** Where it is from. */
  caption: string;
  level: Level;
  text: string;
}

/** `undefined` if it has faults. */
export function ownLevel(text: string, caption: string): OwnLevel | undefined {
  const reading = readLevel(text);
  return reading.ok ? { key: importedKey(levelHash(reading.value)), caption, level: reading.value, text } : undefined;
}

/** The user's playable drafts, newest first, and then the levels on their list. Each comes once. */
export async function ownLevels(drafts: DraftsPort, progress: ProgressPort): Promise<OwnLevel[]> {
  const [made, kept] = await Promise.all([listDrafts(drafts), progress.importedLevels()]);
  const all = [
    ...made.flatMap(
      ({ stored }) => (stored && ownLevel(JSON.stringify(asOwnLevel(stored.level)), 'Made by you')) ?? [],
    ),
    ...kept.flatMap(({ text }) => ownLevel(text, 'On your list') ?? []),
  ];
  return all.filter(({ key }, index) => all.findIndex((one) => one.key === key) === index);
}
