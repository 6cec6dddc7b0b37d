/** An account's sign-ins and active time on this PC, until the cloud has them. It needs none of Firebase's code. */
import { randomId } from '../../kit/random-id';
import { openShelf, type Shelf } from '../../progress/shelf';
import type { Store } from '../../progress/store';
import { accountProfile } from '../session';
import { isCount, isSent, unsentOf, type Totals, type Visit } from './visits';

export const ACTIVITY_FORMAT = 1;
/** The one paper that is not a visit. */
const TOTALS = 'totals';
/** The start of the year 10000, which a visit's line could not hold. */
const END_OF_TIME = 253_402_300_800_000;

type Paper = Partial<Record<keyof Visit | keyof Totals | 'format', unknown>>;

function readVisit(id: string, { startedAt, signIn, activeSeconds, sentSeconds }: Paper): Visit[] {
  if (!/^[0-9a-f]{8}$/.test(id) || !isCount(startedAt) || startedAt >= END_OF_TIME) return [];
  if (!isCount(activeSeconds) || (sentSeconds !== null && !isCount(sentSeconds))) return [];
  return [{ id, startedAt, signIn: signIn === true, activeSeconds, sentSeconds }];
}

/** Storage that fails costs nothing while the page is open: the visit is sent from memory. */
export class ActivityLog {
  private readonly shelf: Shelf;
  private readonly visit: Visit;
  private activeMs = 0;
  private earlier: Visit[] = [];
  private inCloud: Totals = { signIns: 0, activeSeconds: 0 };

  constructor(store: Store, uid: string, signIn: boolean, startedAt: number = Date.now()) {
    this.shelf = openShelf(store, accountProfile(uid), 'activity');
    this.visit = { id: randomId(4), startedAt, signIn, activeSeconds: 0, sentSeconds: null };
  }

  add(activeMs: number): void {
    this.activeMs += activeMs;
    this.visit.activeSeconds = Math.floor(this.activeMs / 1000);
  }

  /** On every PC, as far as this one knows. */
  totals(): Totals {
    const unsent = unsentOf([...this.earlier, this.visit]);
    return {
      signIns: this.inCloud.signIns + unsent.signIns,
      activeSeconds: this.inCloud.activeSeconds + unsent.activeSeconds,
    };
  }

  async keep(): Promise<void> {
    const { id, ...visit } = this.visit;
    await this.shelf.put([{ id, data: { format: ACTIVITY_FORMAT, ...visit } }]).catch(() => undefined);
  }

  /** Reads what earlier loads and other tabs have left. Resolves to every visit that has something to send. */
  async unsent(): Promise<Visit[]> {
    const stored = await this.shelf.all().catch(() => []);
    const papers = stored
      .map(({ id, data }) => ({ id, paper: (data ?? {}) as Paper }))
      .filter(({ id, paper }) => paper.format === ACTIVITY_FORMAT && id !== this.visit.id);
    const { signIns, activeSeconds } = papers.find(({ id }) => id === TOTALS)?.paper ?? {};
    if (isCount(signIns) && isCount(activeSeconds)) this.inCloud = { signIns, activeSeconds };
    this.earlier = papers.flatMap(({ id, paper }) => readVisit(id, paper)).sort((a, b) => a.startedAt - b.startedAt);
    return [...this.earlier, { ...this.visit }].filter((visit) => !isSent(visit));
  }

  /** The cloud now has these visits, and these totals. */
  async acknowledge(sent: Visit[], { signIns, activeSeconds }: Totals): Promise<void> {
    this.inCloud = { signIns, activeSeconds };
    this.visit.sentSeconds = sent.find(({ id }) => id === this.visit.id)?.activeSeconds ?? this.visit.sentSeconds;
    // A tab that is still open puts its own visit back.
    const done = this.earlier.filter((visit) => sent.some(({ id }) => id === visit.id) || isSent(visit));
    this.earlier = this.earlier.filter((visit) => !done.includes(visit));
    await Promise.allSettled([
      this.shelf.put([{ id: TOTALS, data: { format: ACTIVITY_FORMAT, signIns, activeSeconds } }]),
      this.shelf.remove(done.map(({ id }) => id)),
      this.keep(),
    ]);
  }
}
