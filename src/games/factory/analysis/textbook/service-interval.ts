/** Age replacement: the service interval at which an asset is up for the largest share of the time. */
import { figure, percent } from '../../../../kit/format';
import { meanOf, survival } from '../../model/dist-shape';
import type { AssetType } from '../../model/plant';
import type { TextbookAnswer } from './answer';

/** Intervals tried, in equal steps up to the longest. */
const STEPS = 1000;
/** A smaller gain in availability than this is only the error of the sum. */
const REAL_GAIN = 1e-3;

export function serviceInterval({ spec }: AssetType, longest: number): TextbookAnswer | undefined {
  if (!spec.failures || !spec.maintenance) return undefined;
  const { uptime } = spec.failures;
  const [repair, service, life] = [spec.failures.repair, spec.maintenance.time, uptime].map(meanOf);
  const unserviced = life / (life + repair);
  const step = longest / STEPS;
  let best = { interval: 0, worked: 0, fails: 0, availability: unserviced + REAL_GAIN };
  for (let count = 1, worked = 0; count <= STEPS; count++) {
    const interval = count * step;
    worked += survival(uptime, interval - step / 2) * step;
    const fails = 1 - survival(uptime, interval);
    const up = worked / (worked + fails * repair + (1 - fails) * service);
    if (up > best.availability) best = { interval, worked, fails, availability: up };
  }
  const name = 'Interval of best availability';
  const never = `Run until it breaks, it works ${figure(life)} minutes and is repaired for ${figure(repair)}: an availability of ${percent(unserviced)}.`;
  const availability = { value: 100 * unserviced, working: [never] };
  if (best.interval === 0) {
    const working = [never, 'No interval does better, so servicing does not pay.'];
    return { name, value: undefined, working, figures: { availability } };
  }
  const value = Math.max(1, Math.round(best.interval));
  const working = [
    never,
    `Serviced every T minutes, it breaks first with some chance F, and works M minutes on average between stops.`,
    `Availability is then M ÷ (M + F × ${figure(repair)} + (1 − F) × ${figure(service)}).`,
    `That is highest at T = ${figure(value)}, where F = ${percent(best.fails)} and M = ${figure(Math.round(best.worked))}: ${percent(best.availability)}.`,
  ];
  return {
    name,
    value,
    working,
    figures: {
      availability,
      'service-interval': { value: best.interval, working },
    },
  };
}
