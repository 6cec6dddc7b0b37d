/** The factory's figures and things as the player reads them. */
import { capitalised, figure } from '../../../kit/format';
import { unitsOf } from '../analysis/explain';
import type { Dist } from '../model/dist';
import { meanOf } from '../model/dist-shape';
import type { Role } from '../model/format/plan-schema';
import type { Expense, Income } from '../model/ledger';
import type { Plant } from '../model/plant';
import type { Order } from '../model/state';
import { HOUR, MINUTE } from '../model/time';

export { recipe } from '../analysis/explain';

/** The doors open at six in the morning, and work goes on round the clock. */
const OPENING_MS = 6 * HOUR;
const DAY = 24 * HOUR;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function dayOf(ms: number): string {
  return `Day ${Math.floor((ms + OPENING_MS) / DAY) + 1}`;
}

export function timeOf(ms: number): string {
  const minutes = Math.floor(((ms + OPENING_MS) % DAY) / MINUTE);
  return `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

export function dayAndTime(ms: number): string {
  return `${dayOf(ms)}, ${timeOf(ms)}`;
}

/** "2h 05m" to go, rounded up so that "0m" means now. It must not look like a time of day. */
export function countdown(ms: number): string {
  const minutes = Math.ceil(Math.max(0, ms) / MINUTE);
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${twoDigits(minutes % 60)}m`;
}

/** "4.5 min", "45 min" or "2 h 30 min". */
export function span(minutes: number): string {
  if (minutes < 10) return `${figure(Math.round(minutes * 10) / 10)} min`;
  const whole = Math.round(minutes);
  if (whole < 120) return `${whole} min`;
  return `${figure(Math.floor(whole / 60))} h${whole % 60 === 0 ? '' : ` ${whole % 60} min`}`;
}

/** A random time, by its average. */
export function roughly(dist: Dist): string {
  if (typeof dist === 'number') return span(dist);
  const mean = meanOf(dist);
  return `about ${span(mean < 60 ? mean : 5 * Math.round(mean / 5))}`;
}

export function goodsOf({ parts }: Plant, order: Order): string {
  return unitsOf({ part: parts[order.part] }, order.quantity);
}

export function orderName(order: Order): string {
  return `Order ${order.id + 1}`;
}

export function roleName(role: Role): string {
  return capitalised(role);
}

/** "Pause (Space)", or the name alone while its key is off. */
export function keyed(name: string, key: string | undefined): string {
  return key ? `${name} (${key})` : name;
}

export const LEDGER_NAMES: Record<Expense | Income, string> = {
  partSales: 'Orders shipped',
  machineSales: 'Machines sold',
  equipmentSales: 'Equipment sold',
  overhead: 'Overhead',
  wages: 'Wages',
  hiring: 'Hiring',
  firing: 'Firing',
  machineUse: 'Running machines',
  machinePurchase: 'Buying machines',
  machineMaintenance: 'Servicing machines',
  equipmentUse: 'Running equipment',
  equipmentPurchase: 'Buying equipment',
  equipmentMaintenance: 'Servicing equipment',
  storage: 'Slot rent',
  parts: 'Parts bought',
  holding: 'Holding stock',
  penalties: 'Late and lost orders',
};
