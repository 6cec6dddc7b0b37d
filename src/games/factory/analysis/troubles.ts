/** Picks, from all the waiting that goes on in a factory, what the player should be told about. */
import type { Station } from '../model/plant';
import type { Factory } from '../model/state';
import type { Advice } from './advice';
import { isCrowdedOut } from './deadlock';
import { explainObstacle } from './explain';
import { stationOf } from './flows';
import type { Standing } from './stalls';

export interface Trouble extends Advice {
  station: Station;
  /** It will not clear until the player acts. */
  lasting: boolean;
}

/** A full bucket before a machine and an empty one after it are how a healthy line looks. */
function worthTelling({ activity, obstacle, running, stuck, deadlocked, waitsFor }: Standing): boolean {
  if (!obstacle || running > 0) return false;
  if (deadlocked || (stuck && waitsFor.length === 0)) return obstacle.kind !== 'not-needed' || deadlocked;
  if (activity.kind === 'operation' || activity.kind === 'purchase') return obstacle.kind !== 'not-needed';
  return obstacle.kind === 'no-room' && obstacle.bin.station.spec.kind === 'storage';
}

/** Causes come before their effects, and what stops a machine before what stops a trolley. */
function urgency(factory: Factory, standing: Standing): number {
  const { activity, obstacle, deadlocked, stuck, waitsFor } = standing;
  if ((stuck && waitsFor.length === 0) || isCrowdedOut(factory, standing)) return 5;
  if (!deadlocked) return Number(obstacle?.kind === 'no-room');
  if (activity.kind === 'operation') return 4;
  return obstacle?.kind === 'no-stock' ? 2 : 3;
}

/** The most urgent first. */
export function troublesOf(factory: Factory, standings: Standing[]): Trouble[] {
  const told = standings.filter(worthTelling).sort((a, b) => urgency(factory, b) - urgency(factory, a));
  return told.flatMap((standing) => {
    const { activity, obstacle, stuck } = standing;
    if (!obstacle) return [];
    const station = 'bin' in obstacle ? obstacle.bin.station : stationOf(activity);
    return [{ ...explainObstacle(factory, standing, obstacle), station, lasting: stuck }];
  });
}
