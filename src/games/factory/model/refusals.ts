/** Why a decision cannot be carried out, in the player's words. */
import { figure, money } from '../../../kit/format';
import { fleetOf } from './assets';
import type { AssetRef, AssetTypeRef, Decision } from './commands';
import { LIMITS } from './format/limits';
import { assignmentFaults, priorityFaults, settingsFaults } from './format/plan-faults';
import { settingsSchema, type Settings } from './format/plan-schema';
import { canAfford, cash } from './ledger';
import { assetName, findAsset, findAssetType } from './lookup';
import { staffOf } from './staff';
import type { Factory, Worker } from './state';
import { slotsInUse } from './stock';
import { workerName } from './worker-names';

type Refusal = string | undefined;

function tooDear({ state }: Factory, dollars: number): Refusal {
  return canAfford(state, dollars) ? undefined : `That costs ${money(dollars)}, and you have ${money(cash(state))}.`;
}

function absent({ state }: Factory, id: number): Refusal {
  const worker: Worker | undefined = state.workers[id];
  if (!worker) return 'There is no such worker.';
  return worker.leaving ? `${workerName(id)} has already been fired.` : undefined;
}

function hiringRefusal(factory: Factory): Refusal {
  const { limit, hireCost } = factory.plant.level.workers;
  if (staffOf(factory.state).length >= limit) return `This factory has room for no more than ${limit} workers.`;
  return tooDear(factory, hireCost);
}

function buyingRefusal(factory: Factory, ref: AssetTypeRef): Refusal {
  const { plant, state } = factory;
  const index = findAssetType(plant, ref);
  if (index < 0) return 'There is no such thing to buy.';
  const type = plant.assetTypes[index];
  if (fleetOf(state, type).length >= type.spec.limit) return `${type.name}: there is room for only ${type.spec.limit}.`;
  if (state.assets.filter((asset) => asset.status !== 'sold').length >= LIMITS.assets) {
    return `A factory can own at most ${figure(LIMITS.assets)} machines and pieces of equipment.`;
  }
  return tooDear(factory, type.spec.price);
}

function assetRefusal(factory: Factory, ref: AssetRef, action: 'sell' | 'service'): Refusal {
  const { plant, state } = factory;
  const id = findAsset(factory, ref);
  if (id < 0) return 'You own no such thing.';
  const asset = state.assets[id];
  const name = assetName(plant, asset);
  if (asset.leaving) return `${name} has already been sold.`;
  if (action === 'sell') return undefined;
  const { maintenance } = plant.assetTypes[asset.type].spec;
  if (!maintenance) return `${name} cannot be serviced.`;
  if (asset.status === 'service' || asset.serviceAsked) return `${name} is already booked for a service.`;
  return tooDear(factory, maintenance.cost);
}

function maintenanceRefusal({ plant }: Factory, ref: AssetTypeRef, minutes: number | null): Refusal {
  const index = findAssetType(plant, ref);
  if (index < 0 || !plant.assetTypes[index].spec.maintenance) return 'That cannot be serviced.';
  return minutes === null || (minutes >= 0 && minutes <= LIMITS.minutes) ? undefined : 'Give a number of minutes.';
}

function rentingRefusal({ plant, state }: Factory, id: string, slots: number): Refusal {
  const station = plant.stations.find((other) => other.id === id);
  if (station?.spec.kind !== 'storage') return 'Only a storage has slots to rent.';
  if (!Number.isInteger(slots) || slots < 0) return 'Rent a whole number of slots.';
  if (slots > station.spec.slots) return `${station.name} has only ${station.spec.slots} slots.`;
  const inUse = slotsInUse(state, station);
  if (slots >= inUse) return undefined;
  return `${station.name} has ${inUse} in use, holding stock or waiting for a load. Slots in use cannot be given up.`;
}

function settingsRefusal({ plant }: Factory, id: string, settings: Settings | null): Refusal {
  const activity = plant.activities.find((other) => other.id === id);
  if (!activity) return 'There is no such activity.';
  if (settings === null) return undefined;
  if (!settingsSchema.safeParse(settings).success) return 'Use whole numbers; a load or a batch is at least 1.';
  const fault = settingsFaults(activity, settings).at(0);
  return fault && `${activity.name}: ${fault.place} ${fault.message}`;
}

export function refusalOf(factory: Factory, decision: Decision): Refusal {
  const { plant, state } = factory;
  if (state.result !== null) return 'The run is over.';
  switch (decision.kind) {
    case 'hire':
      return hiringRefusal(factory) ?? assignmentFaults(plant, decision).at(0)?.message;
    case 'fire':
      return absent(factory, decision.worker) ?? tooDear(factory, plant.level.workers.fireCost);
    case 'assign':
      return absent(factory, decision.worker) ?? assignmentFaults(plant, decision).at(0)?.message;
    case 'buy':
      return buyingRefusal(factory, decision.type);
    case 'sell':
    case 'service':
      return assetRefusal(factory, decision.asset, decision.kind);
    case 'maintain':
      return maintenanceRefusal(factory, decision.type, decision.minutes);
    case 'rent':
      return rentingRefusal(factory, decision.station, decision.slots);
    case 'prioritise':
      return priorityFaults(plant, decision.priority).at(0)?.message;
    default:
      return settingsRefusal(factory, decision.activity, decision.settings);
  }
}
