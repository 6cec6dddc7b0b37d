/** A table's chat. Each player has one document, so that the rules can see when they last spoke. */
import { getDoc, serverTimestamp, setDoc } from 'firebase/firestore/lite';
import * as z from 'zod/mini';
import { TABLE_FORMAT, type OnlineTable } from '../../kit/table';
import { CHAT_LIMITS, type ChatLine } from '../../kit/tables';
import { classNotes } from '../classes/student/notes';
import { answered, isRefusal } from '../errors';
import type { Session } from '../session';
import { allowsChat } from './chat-switch';
import { milliseconds, ownRef } from './documents';

const { characters, secondsApart, linesKept, lines: mostLines } = CHAT_LIMITS;

const spokenSchema = z.object({
  format: z.literal(TABLE_FORMAT),
  count: z.int(),
  lines: z.record(z.string(), z.object({ text: z.string(), at: milliseconds })),
});

/** With nothing that could break a line or turn the rest of it round. */
function plainLine(text: string): string {
  return text.replaceAll(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

export function linesOf(uid: string, data: unknown): ChatLine[] {
  const lines = Object.values(spokenSchema.safeParse(data).data?.lines ?? {});
  return lines.map(({ text, at }) => ({ id: `${uid} ${at}`, uid, text: plainLine(text), at }));
}

/** The rules can ask only about the table's class. This asks about the player's own too. */
export async function chatIsOpen(session: Session, table: OnlineTable): Promise<boolean> {
  const own = (await classNotes(session)).filter(({ ended }) => !ended).map(({ id }) => id);
  const classes = new Set(table.class === null ? own : [table.class, ...own]);
  return (await Promise.all([...classes].map((id) => allowsChat(session, id)))).every(Boolean);
}

export class Speaker {
  /** The line that may have arrived, though no answer came. */
  private unanswered?: { code: string; count: number; text: string };

  constructor(private readonly session: Session) {}

  async say(table: OnlineTable, typed: string): Promise<void> {
    const text = plainLine(typed);
    if (text === '') throw new Error('Type something to send.');
    if (text.length > characters) throw new Error(`A line has at most ${characters} characters. Shorten it.`);
    const ref = ownRef(this.session, table.code, 'chat');
    const [open, stored] = await Promise.all([chatIsOpen(this.session, table), answered(getDoc(ref))]);
    if (!open) throw new Error('A teacher has turned off the chat. The game goes on.');
    const count = spokenSchema.safeParse(stored.data()).data?.count ?? 0;
    const { unanswered: last } = this;
    this.unanswered = undefined;
    if (last?.code === table.code && last.text === text && last.count < count) return;
    if (count >= mostLines) throw new Error(`You have sent ${mostLines} lines, which is the limit at one table.`);

    const lines = { [count % linesKept]: { text, at: serverTimestamp() } };
    try {
      await answered(setDoc(ref, { format: TABLE_FORMAT, count: count + 1, lines }, { merge: true }));
    } catch (error) {
      if (!isRefusal(error)) this.unanswered = { code: table.code, count, text };
      else if (count > 0) throw new Error(`Wait ${secondsApart} seconds between lines, then send it again.`);
      throw error;
    }
  }
}
