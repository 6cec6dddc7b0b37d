import { money } from '../../../../kit/format';
import type { Decision } from '../../model/commands';
import { assetName, findAsset } from '../../model/lookup';
import type { Factory } from '../../model/state';
import { resaleValue } from '../../model/wear';
import { workerName } from '../../model/worker-names';
import type { Question } from './run-menu';

/** What to ask before a decision that loses money and cannot be taken back. */
export function secondThought(factory: Factory, decision: Decision): Question | undefined {
  const { plant, state } = factory;
  if (decision.kind === 'fire') {
    const { fireCost, hireCost } = plant.level.workers;
    const text = `It costs ${money(fireCost)}, and a replacement ${money(hireCost)}. They finish the job in hand first.`;
    return { title: `Fire ${workerName(decision.worker)}?`, text, action: 'Fire', refusal: 'Keep' };
  }
  if (decision.kind !== 'sell') return undefined;
  const asset = state.assets[findAsset(factory, decision.asset)];
  const type = plant.assetTypes[asset.type];
  const fetches = money(Math.round(resaleValue(type, asset, state.now)));
  const text = `It fetches about ${fetches} when it is next free. A new one costs ${money(type.spec.price)}.`;
  return { title: `Sell ${assetName(plant, asset)}?`, text, action: 'Sell', refusal: 'Keep' };
}
