/** What this PC holds at an address, in the shape that the cloud holds it. */
import type { Address, Database, RecordKind } from '../../progress/database';
import { asFinished, runOf } from '../../progress/runs';
import type { Values } from './documents';

type Reader<Kind extends RecordKind> = (database: Database, key: string[]) => Promise<Values[Kind] | undefined>;

const READERS: { [Kind in RecordKind]: Reader<Kind> } = {
  async level({ levels, levelUses }, key) {
    const use = await levelUses.get(key);
    const level = use && (await levels.get(use.hash));
    return level && { text: level.text, imported: use.importOrder > 0 };
  },
  async attempt({ attempts }, key) {
    const row = await attempts.get(key);
    return row && asFinished(row);
  },
  amendment: async ({ attempts }, key) => (await attempts.get(key))?.data,
  paper: async ({ papers }, key) => (await papers.get(key))?.data,
  settings: async ({ settings }, [profile]) => (await settings.get(profile))?.data,
  async save({ saves }, key) {
    const row = await saves.get(key);
    return row && { savedAt: row.savedAt, data: row.data };
  },
};

/** `undefined` where there is nothing. */
export function valueAt(database: Database, profile: string, [kind, group, name]: Address): Promise<unknown> {
  return READERS[kind](database, [profile, group, name]);
}

/** What is worth remembering of the cloud's value: see `MirroredRow`. */
export function gistOf([kind]: Address, value: unknown): unknown {
  if (kind === 'save') return value === undefined ? undefined : runOf(value as Values['save']);
  return kind === 'amendment' || kind === 'settings' ? value : undefined;
}
