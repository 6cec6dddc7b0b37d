/** The room that each thing takes. */
import type { DogPlan, Feature, Level, LimbName, Thing } from './level';
import { circle, length, type Shape } from './shapes';

export const SHEEP_RADIUS = 0.45;
export const FENCE_THICKNESS = 0.5;

/** At size 1, from the joint to the tip. */
export const LIMB_LENGTHS: Readonly<Record<LimbName, number>> = {
  head: 0.42,
  frontLeft: 0.4,
  frontRight: 0.4,
  hindLeft: 0.4,
  hindRight: 0.4,
  tail: 0.36,
};
export const LIMB_NAMES = Object.keys(LIMB_LENGTHS) as LimbName[];
/** From the middle of a dog of size 1 to either end of its trunk. */
export const TRUNK = 0.44;

/** It holds every limb however that swings, so that a dog can turn wherever it stands. */
export function dogRadius({ size, limbs }: DogPlan): number {
  const reaches = LIMB_NAMES.map(
    (name) => length(limbs[name].x, limbs[name].y) + LIMB_LENGTHS[name] * limbs[name].size,
  );
  return size * Math.max(TRUNK, ...reaches);
}

export function extentOf(feature: Feature): [width: number, height: number] {
  if (feature.kind === 'rock') return [feature.size, feature.size];
  if ('width' in feature) return [feature.width, feature.height];
  return feature.direction === 'horizontal' ? [feature.length, FENCE_THICKNESS] : [FENCE_THICKNESS, feature.length];
}

export function featureShape(feature: Feature): Shape {
  const { kind, x, y } = feature;
  const [width, height] = extentOf(feature);
  const radius = kind === 'rock' || kind === 'pond' ? Math.min(width, height) / 2 : 0;
  return { left: x + radius, top: y + radius, right: x + width - radius, bottom: y + height - radius, radius };
}

export function shapeOf(level: Level, { list, index }: Thing): Shape {
  if (list === 'features') return featureShape(level.features[index]);
  return list === 'sheep' ? circle(level.sheep[index], SHEEP_RADIUS) : circle(level.dog, dogRadius(level.dog));
}
