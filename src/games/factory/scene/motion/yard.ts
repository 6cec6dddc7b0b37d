/** The trucks. They back up a lane to the dock, stand, and drive off. */
import { clamp } from '../../../../kit/iso';
import type { FactoryEvent } from '../../model/events';
import type { Station } from '../../model/plant';
import { NONE, type Factory, type Job, type Order } from '../../model/state';
import { MINUTE } from '../../model/time';
import type { Subject } from '../floor-view';
import type { Dock } from '../layout/docks';
import type { Site } from '../layout/site';

export const DRIVE_MS = 10 * MINUTE;
export const UNLOADING_MS = 12 * MINUTE;
/** A customer's truck that is still on the road when loading starts arrives within this share of it. */
const HURRY_SHARE = 0.2;

export interface Visit {
  /** A supplier, or an order. */
  subject: Subject;
  /** The purchase that it serves; `NONE` for a customer. */
  activity: number;
  dock: Dock;
  lane: number;
  setOffAt: number;
  arriveAt: number;
  leaveAt: number;
  /** The last update in which a customer's truck was still wanted. */
  wantedIn: number;
}

/** How far up the road a truck is: 0 at the dock and 1 out of sight. It brakes and pulls away gently. */
export function remoteness({ setOffAt, arriveAt, leaveAt }: Visit, now: number): number {
  if (now < arriveAt) return clamp((arriveAt - now) / (arriveAt - setOffAt), 0, 1) ** 2;
  return clamp((now - leaveAt) / DRIVE_MS, 0, 1) ** 2;
}

export class Yard {
  visits: Visit[] = [];
  private updates = 0;
  private readonly docks: Map<Station, Dock>;

  constructor(private readonly site: Site) {
    this.docks = new Map(site.docks.map((dock) => [dock.station, dock]));
  }

  update({ plant, state }: Factory): void {
    const { now, book } = state;
    this.updates++;
    this.dropGone(now);
    for (const job of state.calendar) {
      if (job.step === 'supply' && job.at - now <= DRIVE_MS) this.deliver(job.activity, job.supplier, job.at, now);
      if (job.step === 'ship') this.load(job, book.orders[job.order], now);
    }
    for (const activity of plant.activities) {
      if (activity.kind !== 'shipping') continue;
      const next = book.queues[activity.source.part.index].at(0);
      const order = next && book.orders[next.key];
      if (order?.status === 'open') this.collect(activity.source.station, order, now);
    }
    for (const visit of this.visits) {
      if (visit.leaveAt < Infinity || visit.wantedIn === this.updates) continue;
      const { status, closedAt } = book.orders[visit.subject.index];
      const doneAt = status === 'shipped' || status === 'failed' ? closedAt : null;
      visit.leaveAt = Math.max(visit.arriveAt, doneAt ?? now);
    }
  }

  /** Catches a lot whose whole journey fell between two frames. */
  notice(event: FactoryEvent): void {
    if (event.kind !== 'delivered') return;
    this.dropGone(event.at);
    this.deliver(event.activity, event.supplier, event.at, event.at);
  }

  private dropGone(now: number): void {
    for (let index = this.visits.length - 1; index >= 0; index--) {
      if (now >= this.visits[index].leaveAt + DRIVE_MS) this.visits.splice(index, 1);
    }
  }

  private deliver(activity: number, supplier: number, arriveAt: number, now: number): void {
    const purchase = this.site.plant.activities[activity];
    if (purchase.kind !== 'purchase') return;
    for (const visit of this.visits) if (visit.activity === activity && visit.arriveAt === arriveAt) return;
    const visit = this.admit(purchase.dock.station, { kind: 'supplier', index: supplier }, arriveAt, now);
    if (!visit) return;
    visit.activity = activity;
    visit.leaveAt = arriveAt + UNLOADING_MS;
  }

  /** The truck for the order that is next in line waits at the dock. */
  private collect(station: Station, order: Order, now: number): Visit | undefined {
    let found: Visit | undefined;
    for (const visit of this.visits) {
      if (visit.leaveAt === Infinity && visit.subject.index === order.id && visit.dock.station === station)
        found = visit;
    }
    const arriveAt = (this.updates === 1 ? Math.min(now, order.arrivedAt) : now) + DRIVE_MS;
    found ??= this.admit(station, { kind: 'order', index: order.id }, arriveAt, now);
    if (found) found.wantedIn = this.updates;
    return found;
  }

  private load(job: Job, order: Order, now: number): void {
    const shipping = this.site.plant.activities[job.activity];
    const visit = shipping.kind === 'shipping' ? this.collect(shipping.source.station, order, now) : undefined;
    const dueAt = job.stepStartedAt + job.stepMs * HURRY_SHARE;
    if (!visit || visit.arriveAt <= dueAt) return;
    // The rest of the way is squeezed into the time left, so the truck speeds up without jumping.
    const shareLeft = (visit.arriveAt - now) / (visit.arriveAt - visit.setOffAt);
    if (dueAt > now) visit.setOffAt = dueAt - (dueAt - now) / shareLeft;
    visit.arriveAt = dueAt;
  }

  /** A full dock makes room only by losing a truck that is already on its way out. */
  private admit(station: Station, subject: Subject, arriveAt: number, now: number): Visit | undefined {
    const dock = this.docks.get(station);
    if (!dock) return undefined;
    const present = this.visits.filter((visit) => visit.dock === dock);
    let lane = dock.lanes.findIndex((_, index) => present.every((visit) => visit.lane !== index));
    if (lane < 0) {
      const leaving = present.find((visit) => visit.leaveAt + DRIVE_MS / 2 < now);
      if (!leaving) return undefined;
      lane = leaving.lane;
      this.visits.splice(this.visits.indexOf(leaving), 1);
    }
    const visit = {
      subject,
      activity: NONE,
      dock,
      lane,
      setOffAt: arriveAt - DRIVE_MS,
      arriveAt,
      leaveAt: Infinity,
      wantedIn: 0,
    };
    this.visits.push(visit);
    return visit;
  }
}
