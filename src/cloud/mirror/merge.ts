/** Merges a record from another PC with this one's, within a write. Only written answers go by a clock. */
import { randomId } from '../../kit/random-id';
import { settleAnswers } from '../../progress/answers';
import { blend } from '../../progress/blend';
import type { Address, Database, MirroredRow, Origin, RecordKind } from '../../progress/database';
import { useLevel } from '../../progress/game-progress';
import type { Outbox } from '../../progress/outbox';
import { areTwins, forked, isFinished, placeAttempt, rivalsFor, runOf, same, settleSaves } from '../../progress/runs';
import type { Values } from './documents';

export interface Arrival {
  database: Database;
  outbox: Outbox;
  profile: string;
  address: Address;
  /** This PC has a change of its own that is not sent yet. */
  unsent: boolean;
  /** The document as this PC last saw it. */
  known: MirroredRow | undefined;
  from: Omit<Origin, 'mark'>;
}

/** Resolves to whether this PC still has something to send. */
type Merge<Value> = (arrival: Arrival, theirs: Value) => Promise<boolean>;

const level: Merge<Values['level']> = async (arrival, { text, imported }) => {
  const { database, profile, unsent, known } = arrival;
  const [, game, hash] = arrival.address;
  // The text is shared with the PC's other users, so one that is here already stays.
  if (!(await database.levels.get(hash))) await database.levels.put({ hash, text });
  // A PC that has seen the account's copy can tell being taken off the list from never having been on it.
  await useLevel(database, { profile, game }, hash, imported && !(known && unsent));
  if (known && !unsent && !imported) await database.levelUses.update([profile, game, hash], { importOrder: 0 });
  return imported !== (await database.levelUses.get([profile, game, hash]))!.importOrder > 0;
};

const attempt: Merge<Values['attempt']> = async ({ database, outbox, profile, address: [, game, id] }, value) => {
  const theirs = { ...value, id, profile, game };
  const ours = await database.attempts.get([profile, game, id]);
  if (ours && areTwins(ours, theirs)) await database.attempts.put({ ...ours, finishedAt: theirs.finishedAt });
  else {
    await database.attempts.put(theirs);
    await database.outbox.delete([profile, ['amendment', game, id]]);
    if (ours) await placeAttempt(database, outbox, forked(ours));
  }
  await settleSaves(database, outbox, theirs);
  await settleAnswers(database, outbox, theirs);
  return false;
};

const amendment: Merge<unknown> = async ({ database, outbox, profile, address, unsent, known }, theirs) => {
  const [, game, id] = address;
  const ours = await database.attempts.get([profile, game, id]);
  if (!ours) return false;
  const { original = ours.data } = ours;
  const data = unsent ? blend(known?.gist ?? original, ours.data, theirs) : theirs;
  await database.attempts.put({ ...ours, original, data });
  await settleAnswers(database, outbox, { ...ours, data });
  return !same(data, theirs);
};

/** A PC that has never seen the account's paper gives way to it. Otherwise the last to reach the cloud stands. */
const paper: Merge<unknown> = async (
  { database: { papers }, profile, address: [, shelf, id], unsent, known },
  data,
) => {
  if (unsent && (known || data === undefined)) return true;
  await (data === undefined ? papers.delete([profile, shelf, id]) : papers.put({ profile, shelf, id, data }));
  return false;
};

const settings: Merge<unknown> = async ({ database, profile, unsent, known }, theirs) => {
  const data = unsent && known ? blend(known.gist, (await database.settings.get(profile))?.data, theirs) : theirs;
  await database.settings.put({ profile, data });
  return !same(data, theirs);
};

const save: Merge<Values['save'] | undefined> = async (arrival, value) => {
  const { database, outbox, profile, unsent, from } = arrival;
  const [, game, level] = arrival.address;
  const slot = { profile, game, level };
  const live = value && !(await isFinished(database, slot, runOf(value)));
  const theirs = live ? { ...value, ...slot, origin: { ...from, mark: randomId(8) } } : undefined;
  for (const { origin } of await rivalsFor(database, slot)) {
    if (origin.receivedAt !== undefined) await database.rivals.delete(origin.mark);
  }
  const ours = await database.saves.get([profile, game, level]);
  if (ours && theirs && same(ours.data, theirs.data)) return false;
  if (ours && unsent && ours.origin?.receivedAt === undefined) {
    if (theirs) await database.rivals.put(theirs);
    return true;
  }
  await (theirs ? database.saves.put(theirs) : database.saves.delete([profile, game, level]));
  await settleSaves(database, outbox, slot);
  return false;
};

const MERGES: { [Kind in RecordKind]: Merge<Values[Kind]> } = { level, attempt, amendment, paper, settings, save };

/** `theirs` has been checked against its kind. It is `undefined` for a save or a paper that has been removed. */
export async function merge(arrival: Arrival, theirs: unknown): Promise<void> {
  const { database, outbox, profile, address } = arrival;
  if (await (MERGES[address[0]] as Merge<unknown>)(arrival, theirs)) outbox.note(address);
  else await database.outbox.delete([profile, address]);
}
