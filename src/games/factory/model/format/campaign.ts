import { quoted, type Reading } from '../../../../kit/reading/fault';
import type { Level } from './level-schema';

export interface CampaignFile {
  file: string;
  reading: Reading<Level>;
}

/** In the order of their file names. Routes and progress go by id, so a file that repeats one is faulty. */
export function inCampaignOrder<T extends CampaignFile>(files: T[]): T[] {
  const owners = new Map<string, string>();
  return [...files]
    .sort((a, b) => (a.file < b.file ? -1 : 1))
    .map((entry) => {
      if (!entry.reading.ok) return entry;
      const { id } = entry.reading.value;
      const owner = owners.get(id);
      owners.set(id, owner ?? entry.file);
      if (owner === undefined) return entry;
      const message = `${quoted(id)} repeats the id of the level in ${owner}. Give each level its own.`;
      return { ...entry, reading: { ok: false, faults: [{ place: 'id', message }] } };
    });
}
