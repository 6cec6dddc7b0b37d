/** The player's changes to a running factory, as plain data. */
import { drawUpAgenda } from './agenda';
import { askForService, buy, sell } from './assets';
import type { Settings, WorkerPlan } from './format/plan-schema';
import { priorityOrder } from './plan';
import type { AssetType } from './plant';
import { refusalOf } from './refusals';
import { finishWhatIsDue } from './run';
import { assign, fire, hire } from './staff';
import type { Factory } from './state';
import { rentSlots } from './stock';
import { findAsset, findAssetType } from './lookup';

/** A machine and a piece of equipment may share an id, so both are named with their kind. */
export interface AssetTypeRef {
  kind: AssetType['kind'];
  id: string;
}

/** `unit` counts from 1 in the order bought, and is never reused. */
export interface AssetRef extends AssetTypeRef {
  unit: number;
}

/** `worker` counts from 0 in the order hired, and is never reused. */
export type Decision =
  | ({ kind: 'hire' } & WorkerPlan)
  | { kind: 'fire'; worker: number }
  | ({ kind: 'assign'; worker: number } & WorkerPlan)
  | { kind: 'buy'; type: AssetTypeRef }
  | { kind: 'sell' | 'service'; asset: AssetRef }
  | { kind: 'maintain'; type: AssetTypeRef; minutes: number | null }
  | { kind: 'rent'; station: string; slots: number }
  | { kind: 'prioritise'; priority: string[] }
  | { kind: 'configure'; activity: string; settings: Settings | null };

/** A decision and the factory millisecond at which it was made. */
export type Command = Decision & { at: number };

function carryOut(factory: Factory, decision: Decision): void {
  const { plant, state } = factory;
  switch (decision.kind) {
    case 'hire':
      return hire(factory, decision);
    case 'fire':
      return fire(factory, state.workers[decision.worker]);
    case 'assign':
      return assign(factory, state.workers[decision.worker], decision);
    case 'buy':
      return buy(factory, plant.assetTypes[findAssetType(plant, decision.type)]);
    case 'sell':
      return sell(factory, state.assets[findAsset(factory, decision.asset)]);
    case 'service':
      return askForService(factory, state.assets[findAsset(factory, decision.asset)]);
    case 'maintain':
      state.maintenance[findAssetType(plant, decision.type)] = decision.minutes;
      return;
    case 'rent':
      return rentSlots(
        factory,
        plant.stations[plant.stations.findIndex(({ id }) => id === decision.station)],
        decision.slots,
      );
    case 'prioritise':
      state.priority = priorityOrder(plant, decision.priority);
      return;
    case 'configure':
      state.activities[plant.activities.findIndex(({ id }) => id === decision.activity)].settings = decision.settings;
  }
}

/** Applies a decision now. If it is refused, nothing changes and the reason is returned. */
export function decide(factory: Factory, decision: Decision): string | undefined {
  const refusal = refusalOf(factory, decision);
  if (refusal !== undefined) return refusal;
  const { plant, state } = factory;
  factory.onEvent?.({ at: state.now, kind: 'decided', command: { ...decision, at: state.now } });
  carryOut(factory, decision);
  factory.agenda = drawUpAgenda(plant, state);
  state.passDue = true;
  // A service may take no time, or cost the last of the cash.
  finishWhatIsDue(factory);
  return undefined;
}
