/**
 * Each random field of each source has a stream of its own. Opening one costs a hash, which is much of a short run,
 * so a field that the level leaves constant gets an empty stream: nothing is ever drawn from it.
 */
import { openStream, type Stream } from '../../../kit/random';
import type { Dist } from './dist';
import type { OrderSeries } from './format/level-schema';
import type { Activity, AssetType, Plant } from './plant';
import type { ActivityState, Asset, OrderBook } from './state';

const varies = (dist: Dist | undefined): boolean => typeof dist === 'object';

function opener(seed: number, ...source: (string | number)[]): (field: string, random: boolean) => Stream {
  return (field, random) => (random ? openStream(seed, ...source, field) : []);
}

export function activityStreams(seed: number, { level }: Plant, activity: Activity): ActivityState['streams'] {
  const open = opener(seed, 'activity', activity.id);
  const { kind } = activity;
  const offers = kind === 'purchase' ? activity.offers : [];
  const leadTimes = offers.map((offer) => offer.leadTime);
  const delays = offers.map((offer) => offer.delay);
  const faulty = offers.some((offer) => offer.quality < 1);
  return {
    pace: open('pace', (kind === 'transport' || kind === 'operation') && varies(level.workers.pace)),
    time: open('time', (kind === 'operation' || kind === 'shipping') && varies(activity.time)),
    setup: open('setup', kind === 'operation' && varies(activity.setup)),
    leadTime: open('leadTime', leadTimes.some(varies)),
    serviceLevel: open('serviceLevel', kind === 'purchase'),
    delay: open('delay', delays.some(varies)),
    quality: open('quality', faulty),
  };
}

export function assetStreams(seed: number, type: AssetType, unit: number): Asset['streams'] {
  const open = opener(seed, type.kind, type.id, unit);
  const { failures, maintenance } = type.spec;
  return {
    uptime: open('uptime', varies(failures?.uptime)),
    repair: open('repair', varies(failures?.repair)),
    service: open('service', varies(maintenance?.time)),
    pace: open('pace', type.kind === 'equipment' && varies(type.spec.pace)),
  };
}

export function seriesStreams(
  seed: number,
  series: OrderSeries,
  index: number,
): OrderBook['series'][number]['streams'] {
  const open = opener(seed, 'orders', index);
  return {
    quantity: open('quantity', varies(series.quantity)),
    dueIn: open('dueIn', varies(series.dueIn)),
    every: open('every', varies(series.every)),
  };
}
