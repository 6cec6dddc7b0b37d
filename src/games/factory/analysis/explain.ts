/** Obstacles in a student's words. */
import { counted, figure, roundMoney } from '../../../kit/format';
import type { Obstacle } from '../model/obstacle';
import type { Activity, Bin, Operation } from '../model/plant';
import { roleCovers } from '../model/roles';
import { staffOf } from '../model/staff';
import type { Factory } from '../model/state';
import { freeStock, roomFor } from '../model/stock';
import { REASSIGN, buyMore, changeCap, changeReorderPoint, changeSize, hireFor, rentMore, type Advice } from './advice';
import { usableAdvice } from './course/plan-controls';
import { isBrokenDown, type Standing } from './stalls';

export function unitsOf({ part }: Pick<Bin, 'part'>, units: number): string {
  return counted(units, part.name, part.plural);
}

/** "1 frame + 2 wheels → 1 chassis". */
export function recipe(operation: Operation): string {
  const inputs = operation.inputs.map(({ bin, units }) => unitsOf(bin, units)).join(' + ');
  return `${inputs || 'Nothing'} → ${unitsOf(operation.output, operation.yield)}`;
}

function explainNoWorker(factory: Factory, activity: Activity, stuck: boolean): Advice {
  const who = activity.kind === 'transport' ? 'a handler' : 'an operator';
  if (!stuck) return { text: `Waiting for ${who}`, remedy: hireFor(activity) };
  const someoneCould = staffOf(factory.state).some(({ role, leaving }) => !leaving && roleCovers(role, activity.kind));
  return { text: `Nobody can do “${activity.name}”`, remedy: someoneCould ? REASSIGN : hireFor(activity) };
}

function explainNoRoom({ state }: Factory, activity: Activity, bin: Bin, needed: number): Advice {
  const { part, station } = bin;
  const { spec } = station;
  const smaller = roomFor(state, bin) > 0 ? changeSize(activity) : undefined;
  const remedy = spec.kind === 'storage' ? rentMore(station) : smaller;
  const most = spec.kind === 'storage' ? state.rentals[station.index].slots * spec.unitsPerSlot : bin.capacity;
  if (needed <= most) return { text: `No room for ${part.plural} in ${station.name}`, remedy };
  return {
    text: `No room for ${unitsOf(bin, needed)} at once: ${station.name} holds only ${figure(most)}`,
    remedy: remedy ?? changeSize(activity),
  };
}

function obstacleAdvice(factory: Factory, { activity, stuck }: Standing, obstacle: Obstacle): Advice {
  switch (obstacle.kind) {
    case 'off':
      return { text: `“${activity.name}” is switched off`, remedy: changeSize(activity) };
    case 'not-needed':
      return {
        text: `Stock of ${obstacle.bin.part.plural} is above the reorder point`,
        remedy: activity.kind === 'purchase' ? changeReorderPoint(activity) : undefined,
      };
    case 'no-order':
      return { text: `No order needs more ${obstacle.bin.part.plural}` };
    case 'no-stock': {
      const { bin, needed } = obstacle;
      const free = freeStock(factory.state, bin);
      const brief = `Waiting for ${bin.part.plural}`;
      const text = `${brief} in ${bin.station.name} (${figure(free)} of ${figure(needed)})`;
      return { text, brief, remedy: free > 0 ? changeSize(activity) : undefined };
    }
    case 'no-room':
      return explainNoRoom(factory, activity, obstacle.bin, obstacle.needed);
    case 'at-cap':
      return {
        text: `${obstacle.bin.station.name} is at its cap of ${obstacle.bin.part.plural}`,
        remedy: changeCap(activity),
      };
    case 'no-card':
      return {
        text: `The line is at its cap, until “${obstacle.freedBy.name}” finishes one`,
        brief: 'The line is at its cap',
        remedy: changeCap(activity),
      };
    case 'no-cash':
      return {
        text: `Not enough cash: the next lot costs ${roundMoney(obstacle.needed)}`,
        remedy: changeSize(activity),
      };
    case 'no-asset': {
      const name = obstacle.type.name.toLowerCase();
      return { text: stuck ? `You have no ${name}` : `Waiting for a free ${name}`, remedy: buyMore(obstacle.type) };
    }
    case 'no-worker':
      return explainNoWorker(factory, activity, stuck);
    default:
      return { text: 'Every loading bay is in use' };
  }
}

export function explainObstacle(factory: Factory, standing: Standing, obstacle: Obstacle): Advice {
  return usableAdvice(factory.plant, obstacleAdvice(factory, standing, obstacle));
}

/** What an activity is doing, or why it is not. */
export function explainStanding(factory: Factory, standing: Standing): Advice {
  const { running, obstacle, activity } = standing;
  if (running > 0 && activity.kind === 'purchase') return { text: `${counted(running, 'lot')} on order` };
  if (isBrokenDown(factory, standing)) return { text: 'Waiting for a repair' };
  if (running > 0) return { text: running === 1 ? 'Under way' : `${running} under way` };
  return obstacle ? explainObstacle(factory, standing, obstacle) : { text: 'About to start' };
}
