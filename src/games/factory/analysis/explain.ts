/** Obstacles in a student's words. */
import { counted, figure, roundMoney } from '../../../kit/format';
import type { Obstacle } from '../model/obstacle';
import type { Activity, Bin } from '../model/plant';
import { roleCovers } from '../model/roles';
import { staffOf } from '../model/staff';
import type { Factory } from '../model/state';
import { freeStock } from '../model/stock';
import { REASSIGN, buyMore, changeCap, changeReorderPoint, changeSize, hireFor, rentMore, type Advice } from './advice';
import type { Standing } from './stalls';

export function unitsOf({ part }: Pick<Bin, 'part'>, units: number): string {
  return counted(units, part.name, part.plural);
}

function explainNoWorker(factory: Factory, activity: Activity, stuck: boolean): Advice {
  const who = activity.kind === 'transport' ? 'a handler' : 'an operator';
  if (!stuck) return { text: `Waiting for ${who}`, remedy: hireFor(activity) };
  const someoneCould = staffOf(factory.state).some(({ role, leaving }) => !leaving && roleCovers(role, activity.kind));
  return { text: `Nobody can do “${activity.name}”`, remedy: someoneCould ? REASSIGN : hireFor(activity) };
}

export function explainObstacle(factory: Factory, { activity, stuck }: Standing, obstacle: Obstacle): Advice {
  switch (obstacle.kind) {
    case 'off':
      return { text: `“${activity.name}” is switched off`, remedy: changeSize(activity) };
    case 'not-needed':
      return {
        text: `Stock of ${obstacle.bin.part.plural} is above the reorder point`,
        remedy: changeReorderPoint(activity),
      };
    case 'no-order':
      return { text: `No order needs more ${obstacle.bin.part.plural}` };
    case 'no-stock': {
      const { bin, needed } = obstacle;
      const have = `${figure(freeStock(factory.state, bin))} of ${figure(needed)}`;
      const brief = `Waiting for ${bin.part.plural}`;
      return { text: `${brief} in ${bin.station.name} (${have})`, brief, remedy: changeSize(activity) };
    }
    case 'no-room': {
      const { part, station } = obstacle.bin;
      const remedy = station.spec.kind === 'storage' ? rentMore(station) : changeSize(activity);
      return { text: `No room for ${part.plural} in ${station.name}`, remedy };
    }
    case 'at-cap':
      return {
        text: `${obstacle.bin.station.name} is at its cap of ${obstacle.bin.part.plural}`,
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

/** What an activity is doing, or why it is not. */
export function explainStanding(factory: Factory, standing: Standing): Advice {
  const { running, obstacle, activity } = standing;
  if (running > 0 && activity.kind === 'purchase') return { text: `${counted(running, 'lot')} on order` };
  if (running > 0) return { text: running === 1 ? 'Under way' : `${running} under way` };
  return obstacle ? explainObstacle(factory, standing, obstacle) : { text: 'About to start' };
}
