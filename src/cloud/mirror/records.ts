/** An account's own records: what is sent and fetched in a round, and how often. */
import { randomId } from '../../kit/random-id';
import type { Address, RecordKind } from '../../progress/database';
import { codeOf } from '../errors';
import type { Session } from '../session';
import type { Call } from './chore';
import type { Clock } from './clock';
import type { Link } from './link';
import { cursorOf, pull } from './pull';
import { rescue } from './rescue';
import { Sender } from './sender';

const SAVES_EVERY_MS = 180_000;
/** Answers are stored as they are typed, so they go once the typing has stopped for this long. */
const ANSWERS_QUIET_MS = 30_000;

const USUAL_PAGE = { size: 100 };
/** After a page that took too long. */
const SLOW_PAGE = { size: 4, patienceMs: 60_000 };

export interface RecordsOptions extends Pick<Link, 'goOn' | 'onArrival'> {
  clock: Clock;
  pc: string;
}

export class Records {
  /** When Firebase last answered, once the account's records have been fetched. */
  reachedAt: number | undefined;
  private readonly clock: Clock;
  private readonly link: Link;
  private readonly sender: Sender;
  private savesSentAt: number;
  private amendedAt = -Infinity;
  private fetchOwed = false;
  private slow = false;

  constructor(session: Session, { clock, pc, ...hooks }: RecordsOptions) {
    this.clock = clock;
    this.link = { session, signature: { writer: randomId(8), pc }, unreadable: new Map(), ...hooks };
    this.sender = new Sender(this.link);
    this.savesSentAt = clock.now();
  }

  /** What is wrong with one record, though the rest get through. */
  get problem(): string | undefined {
    return this.sender.problem ?? [...this.link.unreadable.values()].at(0);
  }

  changed(addresses: Address[]): void {
    if (addresses.some(([kind]) => kind === 'amendment')) this.amendedAt = this.clock.now();
  }

  /** Each step is tried even if one before it failed: a spent quota may stop reads and not writes. */
  async run({ occasion, everything, fetch }: Call): Promise<void> {
    const failures: unknown[] = [];
    const step = (work: Promise<unknown>): Promise<unknown> => work.catch((error: unknown) => failures.push(error));
    if (occasion === 'asked') this.sender.giveAnotherChance();
    await step(rescue(this.link));
    await step(cursorOf(this.link.session).then(({ writer }) => (this.link.signature.writer = writer)));
    if (fetch || this.fetchOwed) await step(this.fetch());
    await step(this.send(everything));
    if (failures.length === 0) return;
    // While this PC is cut off, its user may answer the same questions on another.
    this.fetchOwed ||= await this.sender.holds('amendment');
    throw failures[0];
  }

  private async fetch(): Promise<void> {
    this.link.goOn();
    this.fetchOwed = true;
    try {
      await pull(this.link, () => this.clock.now(), this.slow ? SLOW_PAGE : USUAL_PAGE);
      [this.fetchOwed, this.slow, this.reachedAt] = [false, false, this.clock.now()];
    } catch (error) {
      this.slow = codeOf(error) === 'deadline-exceeded';
      throw error;
    }
  }

  private async send(everything = false): Promise<void> {
    const now = this.clock.now();
    const savesDue = everything || now - this.savesSentAt >= SAVES_EVERY_MS;
    const kinds: RecordKind[] = ['level', 'attempt', 'paper', 'settings'];
    if (savesDue) kinds.push('save');
    if (savesDue || now - this.amendedAt >= ANSWERS_QUIET_MS) kinds.push('amendment');
    const { answers } = this.sender;
    // Where there was one surprise there may be more, such as the attempt that ends a save.
    if (await this.sender.send(kinds)) {
      await this.fetch();
      await this.sender.send(kinds);
    }
    if (savesDue) this.savesSentAt = now;
    if (this.sender.answers > answers) this.reachedAt &&= this.clock.now();
  }
}
