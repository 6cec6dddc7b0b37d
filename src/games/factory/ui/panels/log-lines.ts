/** Events as sentences for the log. */
import { counted, figure, listed, money } from '../../../../kit/format';
import { unitsOf } from '../../analysis/explain';
import { binFilledBy } from '../../analysis/flows';
import type { Command } from '../../model/commands';
import type { FactoryEvent } from '../../model/events';
import type { Settings } from '../../model/format/plan-schema';
import { assetName, findAssetType } from '../../model/lookup';
import type { Plant } from '../../model/plant';
import type { Factory } from '../../model/state';
import { workerName } from '../../model/worker-names';
import { goodsOf, orderName } from '../words';

function nameOf(things: { id: string; name: string }[], id: string): string {
  return things.find((thing) => thing.id === id)?.name ?? id;
}

function settingsLine(
  { suppliers }: Plant,
  { supplier, reorderPoint, quantity, unitLoad, cap, batch }: Settings,
): string {
  const figures = Object.entries({ 'reorder point': reorderPoint, quantity, 'unit load': unitLoad, cap, batch });
  const parts = figures.flatMap(([name, value]) => (value === undefined ? [] : `${name} ${figure(value)}`));
  return listed(supplier === undefined ? parts : [nameOf(suppliers, supplier), ...parts]);
}

function decisionLine(plant: Plant, command: Command): string {
  switch (command.kind) {
    case 'hire':
      return `You hired a new ${command.role === 'versatile' ? 'versatile worker' : command.role}.`;
    case 'fire':
      return `You fired ${workerName(command.worker)}.`;
    case 'assign':
      return `You reassigned ${workerName(command.worker)} (${command.role}).`;
    case 'buy':
      return `You bought another ${plant.assetTypes[findAssetType(plant, command.type)].name.toLowerCase()}.`;
    case 'sell':
    case 'service': {
      const name = `${plant.assetTypes[findAssetType(plant, command.asset)].name} ${command.asset.unit}`;
      return command.kind === 'sell' ? `You put ${name} up for sale.` : `You booked a service for ${name}.`;
    }
    case 'maintain': {
      const when = command.minutes === null ? 'never' : `every ${counted(command.minutes, 'working minute')}`;
      return `You set ${plant.assetTypes[findAssetType(plant, command.type)].name} servicing to ${when}.`;
    }
    case 'rent':
      return `You now rent ${counted(command.slots, 'slot')} in ${nameOf(plant.stations, command.station)}.`;
    case 'prioritise':
      return 'You changed the priorities.';
    default: {
      const name = `“${nameOf(plant.activities, command.activity)}”`;
      return command.settings
        ? `You set ${name} to ${settingsLine(plant, command.settings)}.`
        : `You switched ${name} off.`;
    }
  }
}

const ASSET_NEWS = {
  'broke-down': 'broke down',
  repaired: 'was repaired',
  'service-began': 'went for a service',
  'service-ended': 'is back from its service',
};

const ORDER_NEWS = {
  'order-arrived': 'came in',
  'order-late': 'is late',
  'order-failed': 'was lost: the customer gave up',
  loading: 'began loading',
};

export function logLine({ plant, state }: Factory, event: FactoryEvent): string {
  if (event.kind === 'decided') return decisionLine(plant, event.command);
  if (event.kind === 'ended') return 'The run ended.';
  if (event.kind === 'worker-left') return `${workerName(event.worker)} left.`;
  if ('order' in event) {
    const order = state.book.orders[event.order];
    const news = event.kind === 'shipped' ? `was shipped for ${money(event.income)}` : ORDER_NEWS[event.kind];
    return `${orderName(order)} (${goodsOf(plant, order)}) ${news}.`;
  }
  if (!('activity' in event)) {
    const news = event.kind === 'sold' ? `was sold for ${money(event.income)}` : ASSET_NEWS[event.kind];
    return `${assetName(plant, state.assets[event.asset])} ${news}.`;
  }
  const bin = binFilledBy(plant.activities[event.activity]);
  const goods = bin ? unitsOf(bin, event.units) : figure(event.units);
  if (event.kind === 'purchased')
    return `Ordered ${goods} from ${plant.suppliers[event.supplier].name} for ${money(event.cost)}.`;
  if (event.kind === 'delivered') {
    const scrap = event.scrapped > 0 ? `; ${figure(event.scrapped)} more were defective` : '';
    return `${plant.suppliers[event.supplier].name} delivered ${goods}${event.delayed ? ' late' : ''}${scrap}.`;
  }
  return `${workerName(event.worker)} ${event.kind} ${goods}${event.kind === 'moved' ? ` to ${bin?.station.name}` : ''}.`;
}
