/** Empties the outbox. A record that cannot be sent is set aside, and holds up no other. */
import { getDoc } from 'firebase/firestore/lite';
import { RECORD_KINDS, type OutboxRow, type RecordKind } from '../../progress/database';
import { writeAs } from '../../progress/profiles';
import { read } from '../../progress/store';
import { answered, explain } from '../errors';
import { PART_BYTES, ParcelFault, patienceFor } from '../parcel';
import { letterFor, strikeOff, type Outgoing } from './letters';
import type { Link } from './link';
import { post } from './post';
import { NEWER, receive } from './receive';

const LETTERS_IN_A_COMMIT = 20;
/** Each merge may leave something to send again. */
const MOST_PASSES = 4;

const NOUNS: Record<RecordKind, string> = {
  level: 'A level',
  attempt: 'An attempt',
  amendment: 'A set of written answers',
  paper: 'A piece of homework or marking',
  settings: 'Your set of options',
  save: 'A saved run',
};

export function unsendable(kind: RecordKind, why: string): string {
  return `${NOUNS[kind]} could not be sent. ${why}`;
}

const keyOf = ({ address }: OutboxRow): string => JSON.stringify(address);

export class Sender {
  /** By address. One is tried again when it changes, or when the player asks. */
  private readonly setAside = new Map<string, { mark: string; problem: string }>();
  private merged = false;
  /** How many commits Firebase has answered. */
  answers = 0;

  constructor(private readonly link: Link) {}

  get problem(): string | undefined {
    return [...this.setAside.values()].at(0)?.problem;
  }

  giveAnotherChance(): void {
    this.setAside.clear();
  }

  async holds(kind: RecordKind): Promise<boolean> {
    return (await this.due([kind])).length > 0;
  }

  /** Resolves to whether another PC turned out to have written meanwhile. */
  async send(kinds: RecordKind[]): Promise<boolean> {
    let clashed = false;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      this.merged = false;
      await this.sendAll(kinds.filter((kind) => kind === 'level' || kind === 'attempt'));
      await this.sendAll(kinds.filter((kind) => kind !== 'level' && kind !== 'attempt'));
      if (!this.merged) break;
      clashed = true;
    }
    return clashed;
  }

  private async due(kinds: RecordKind[]): Promise<OutboxRow[]> {
    const { store, profile } = this.link.session;
    const entries = await read(store, ({ outbox }) => outbox.where({ profile }).toArray());
    const waiting = new Set(entries.map(keyOf));
    for (const key of this.setAside.keys()) if (!waiting.has(key)) this.setAside.delete(key);
    return entries
      .filter((entry) => kinds.includes(entry.address[0]) && this.setAside.get(keyOf(entry))?.mark !== entry.mark)
      .sort((a, b) => RECORD_KINDS.indexOf(a.address[0]) - RECORD_KINDS.indexOf(b.address[0]));
  }

  private async sendAll(kinds: RecordKind[]): Promise<void> {
    let letters: Outgoing[] = [];
    for (const entry of await this.due(kinds)) {
      const letter = await letterFor(this.link.session, entry).catch((error: unknown) => {
        if (!(error instanceof ParcelFault)) throw error;
        this.putAside(entry, error.message);
      });
      if (!letter) continue;
      const bytes = [...letters, letter].reduce((sum, { parcel }) => sum + parcel.bytes.length, 0);
      if (letters.length === LETTERS_IN_A_COMMIT || bytes > PART_BYTES) {
        await this.deliver(letters);
        letters = [];
      }
      letters.push(letter);
    }
    await this.deliver(letters);
  }

  private async deliver(letters: Outgoing[]): Promise<void> {
    if (letters.length === 0) return;
    const refusal = await post(this.link, letters, this.link.signature);
    this.answers++;
    if (!refusal) {
      for (const { entry } of letters) this.setAside.delete(keyOf(entry));
      return strikeOff(this.link.session, letters);
    }
    if (letters.length === 1) return this.lookInto(letters[0], refusal);
    for (const letter of letters) await this.deliver([letter]);
  }

  /** A refusal mostly means that the document has moved on: by an earlier send of this PC's, or by another PC. */
  private async lookInto({ ref, parcel, base, entry }: Outgoing, refusal: Error): Promise<void> {
    const { store, profile } = this.link.session;
    const stored = await answered(getDoc(ref), patienceFor(parcel));
    const [expected, found] = [base?.revision ?? 0, Number(stored.get('revision') ?? 0)];
    if (found < expected) {
      // It has been deleted in the console.
      await writeAs(store, profile, ({ mirrored }) => mirrored.delete([profile, ref.id]));
    }
    if (stored.exists() && !(await receive(this.link, stored, entry.address))) this.putAside(entry, NEWER);
    else if (found === expected) this.putAside(entry, explain(refusal));
    else this.merged = true;
  }

  private putAside(entry: OutboxRow, why: string): void {
    this.setAside.set(keyOf(entry), { mark: entry.mark, problem: unsendable(entry.address[0], why) });
  }
}
