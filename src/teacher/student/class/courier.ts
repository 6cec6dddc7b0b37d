/** Takes attempts to a class at once, and written answers once they have come to rest. */
import { MOST_RECEIPTS } from '../../../cloud/classes/student/joined';
import { RECEIPTS_SHELF, amendNote, noteId, type Receipt } from '../../../cloud/classes/student/notes';
import { sendAnswers, sendAttempt, type Outgoing } from '../../../cloud/classes/student/sending';
import type { Occasion, Session } from '../../../cloud/session';
import { LEVEL_EDITION } from '../../../games/factory/headless';
import { randomId } from '../../../kit/random-id';
import { bareAnswers, withBareAnswers } from '../../../kit/typed-answer';
import { answersUnsent, type Delivery } from './deliveries';
import { fetchClasses } from './keeping-up';
import { allDeliveries, receiptsOf } from './standing';

/** Milliseconds. Each sending of answers is two writes, and a student may type for much of a lesson. */
const QUIET_MS = 15_000;
const APART_MS = 180_000;
const LONGEST_WAIT_MS = 300_000;
/** This near the due time, answers wait for nothing but the last sending. */
const LAST_MINUTES_MS = 300_000;
const APART_NEAR_DUE_MS = 10_000;
/** Room for those that another PC has added. */
const SPARE_RECEIPTS = 100;

export class Courier {
  /** For answers that are not sent: when they were first found so, and when they last changed. */
  private readonly drafts = new Map<string, { answers: string; since: number; changedAt: number }>();
  private answeredAt = -Infinity;

  constructor(
    private readonly session: Session,
    private readonly now: () => number,
  ) {}

  /** Oldest first, so it stops at an attempt that fails. */
  async sendAttempts(classId: string): Promise<void> {
    for (;;) {
      const deliveries = (await allDeliveries(this.session)).filter((one) => one.classId === classId);
      const next = deliveries.find(({ receipt }) => !receipt);
      if (!next) return;
      const alike = deliveries.filter((one) => one.assignment.id === next.assignment.id && one.level === next.level);
      const known = Math.max(0, ...alike.map(({ receipt }) => receipt?.number ?? 0));
      const { receipt, resent } = await sendAttempt(this.session, await this.outgoing(next), known);
      await this.keep(next, (held) => held ?? receipt);
      // Whoever sent this one may have sent others, and later answers.
      if (resent) await fetchClasses(this.session);
    }
  }

  async sendAnswers(classId: string, occasion: Occasion): Promise<void> {
    const deliveries = (await allDeliveries(this.session)).filter((one) => one.classId === classId);
    for (const delivery of deliveries.filter((one) => this.isRipe(one, occasion))) {
      const { attempt, answers } = delivery;
      const { sending: earlier, ...receipt } = delivery.receipt!;
      const sending = earlier?.answers === answers ? earlier : { answers, mark: randomId(6) };
      // Noted first: if no reply comes, even going back to the answers before must be sent.
      await this.keep(delivery, () => ({ ...receipt, sending }));
      await sendAnswers(this.session, await this.outgoing(delivery), receipt, bareAnswers(attempt.data), sending.mark);
      await this.keep(delivery, () => ({ ...receipt, answers }));
      this.drafts.delete(noteId(classId, delivery.id));
      this.answeredAt = this.now();
    }
  }

  private isRipe(delivery: Delivery, occasion: Occasion): boolean {
    const { classId, id, answers, assignment, receipt } = delivery;
    const [key, now] = [noteId(classId, id), this.now()];
    const last = this.drafts.get(key);
    this.drafts.delete(key);
    if (!answersUnsent(delivery)) return false;
    const [since, changedAt] = [last?.since ?? now, last?.answers === answers ? last.changedAt : now];
    this.drafts.set(key, { answers, since, changedAt });
    if ((occasion !== 'change' && occasion !== 'timer') || receipt?.sending) return true;
    const apart = Math.abs(now - this.answeredAt);
    if (Math.abs(assignment.due - now) <= LAST_MINUTES_MS) return apart >= APART_NEAR_DUE_MS;
    return (now - changedAt >= QUIET_MS && apart >= APART_MS) || Math.abs(now - since) >= LONGEST_WAIT_MS;
  }

  private async outgoing({ classId, id, assignment, level, attempt, answers }: Delivery): Promise<Outgoing> {
    const kept = [...(await receiptsOf(this.session)).keys()].filter((key) => key.startsWith(noteId(classId, '')));
    const listed = kept.length < MOST_RECEIPTS - SPARE_RECEIPTS;
    const [finishedAt, data] = [Math.max(0, Math.round(attempt.finishedAt)), withBareAnswers(attempt.data)];
    return { classId, id, assignment: assignment.id, level, finishedAt, edition: LEVEL_EDITION, data, answers, listed };
  }

  private keep({ classId, id }: Delivery, change: (held: Receipt | undefined) => Receipt): Promise<void> {
    return amendNote(this.session, RECEIPTS_SHELF, noteId(classId, id), change);
  }
}
