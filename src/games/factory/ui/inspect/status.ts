/** What a worker, an asset or an order is doing now. */
import { unitsOf } from '../../analysis/explain';
import type { Asset, Factory, Job, Order, Worker } from '../../model/state';
import { MINUTE } from '../../model/time';
import { countdown, dayAndTime } from '../words';

function doing({ plant }: Factory, job: Job): string {
  const activity = plant.activities[job.activity];
  if (activity.kind === 'operation') {
    if (job.step === 'walk') return `Walking to ${activity.machine.station.name}`;
    return `Making ${unitsOf(activity.output, job.units)}`;
  }
  if (activity.kind !== 'transport') return activity.name;
  const goods = unitsOf(activity.source, job.units);
  if (job.step === 'fetch') return `Fetching a ${activity.equipment.name.toLowerCase()}`;
  if (job.step === 'bring') return `Going to ${activity.source.station.name} for ${goods}`;
  if (job.step === 'haul') return `Hauling ${goods} to ${activity.destination.station.name}`;
  return `${job.step === 'load' ? 'Loading' : 'Unloading'} ${goods}`;
}

export function workerStatus(factory: Factory, worker: Worker): string {
  if (worker.status === 'gone') return 'Has left';
  const job = factory.state.calendar.find((other) => other.worker === worker.id);
  if (!job) return 'Idle';
  return job.suspended ? 'Waiting for a repair' : doing(factory, job);
}

export function assetStatus(factory: Factory, asset: Asset): string {
  if (asset.status === 'sold') return 'Sold';
  const job = factory.state.calendar.find((other) => other.asset === asset.id);
  if (!job) return 'Idle';
  // How long it will take is part of the run's luck, which the player cannot know.
  const soFar = `${Math.floor((factory.state.now - asset.since) / MINUTE)} min so far`;
  if (asset.status === 'broken') return `Broken, and being repaired: ${soFar}`;
  if (asset.status === 'service') return `Being serviced: ${soFar}`;
  return asset.status === 'claimed' ? 'Waiting for its worker to arrive' : doing(factory, job);
}

export function orderStatus(order: Order, now: number): string {
  if (order.status === 'loading') return 'Loading';
  if (order.status === 'open') {
    return order.late ? `Late: lost in ${countdown(order.deadline - now)}` : `Due in ${countdown(order.dueAt - now)}`;
  }
  const outcome = order.status === 'failed' ? 'Lost' : `Shipped${order.late ? ' late' : ''}`;
  return `${outcome}, ${dayAndTime(order.closedAt ?? now)}`;
}

/** A lot's promised time, since the player cannot know the true one. */
export function lotStatus(job: Job, now: number): string {
  return job.promisedAt >= now ? `in ${countdown(job.promisedAt - now)}` : `${countdown(now - job.promisedAt)} late`;
}

export function lotsOnOrder({ state }: Factory): Job[] {
  return state.calendar.filter(({ step }) => step === 'supply').sort((a, b) => a.promisedAt - b.promisedAt);
}
