import { figure } from '../../../../kit/format';
import { CONTROLS } from '../../analysis/advice';
import type { GuideStep } from '../../analysis/course/guide';
import type { Plan } from '../../model/format/plan-schema';
import { assetName } from '../../model/lookup';
import type { Factory } from '../../model/state';
import { workerName } from '../../model/worker-names';
import type { FloorLabel } from '../../scene/floor-view';

/** What a step of the guide has changed, as a label for that thing on the floor. */
export function effectOf({ plant, state }: Factory, { control, lever }: GuideStep, plan: Plan): FloorLabel | undefined {
  const tone = 'plain';
  const worker = state.workers.filter(({ role }) => CONTROLS.workers(role) === control.key).at(-1);
  if (worker) return { subject: { kind: 'worker', index: worker.id }, text: `${workerName(worker.id)} is here`, tone };
  const asset = state.assets.filter(({ type }) => CONTROLS.assets(plant.assetTypes[type]) === control.key).at(-1);
  if (asset) return { subject: { kind: 'asset', index: asset.id }, text: `${assetName(plant, asset)} is here`, tone };
  const value = lever?.valueIn(plan);
  if (!lever || value === undefined || !control.station) return undefined;
  const text = `${lever.name} ${figure(value)}`;
  return { subject: { kind: 'station', index: control.station.index }, text, tone };
}
