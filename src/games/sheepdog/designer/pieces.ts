/** New things, and the ways in which a pointer or a key changes one. Nothing here checks that it fits. */
import { clamp, type Point } from '../../../kit/iso';
import { extentOf, shapeOf } from '../model/bounds';
import {
  LEVEL_FORMAT,
  RANGES,
  planOf,
  thingsOf,
  type DogPlan,
  type Feature,
  type Level,
  type SheepPlan,
  type Thing,
} from '../model/level';
import { gapTo } from '../model/shapes';

/** Metres. Things on this grid meet exactly. */
export const SNAP = 0.5;

/** Metres. */
const HEDGE = 2;
const GATE = { length: 5, shut: 4, open: 6 };

export type Plan = Feature | SheepPlan | DogPlan;
export type Tool = 'pen' | 'horizontal' | 'vertical' | 'gate' | 'pond' | 'rock' | 'sheep';

export const USUAL_LIMBS: DogPlan['limbs'] = {
  head: { x: 0.32, y: 0, rotation: 0, size: 1 },
  frontLeft: { x: 0.24, y: -0.14, rotation: 0, size: 1 },
  frontRight: { x: 0.24, y: 0.14, rotation: 0, size: 1 },
  hindLeft: { x: -0.26, y: -0.14, rotation: 0, size: 1 },
  hindRight: { x: -0.26, y: 0.14, rotation: 0, size: 1 },
  tail: { x: -0.38, y: 0, rotation: 0, size: 1 },
};

export function emptyPasture(): Level {
  const dog = { x: 3, y: 12, rotation: 0, size: 1, endurance: 150, limbs: USUAL_LIMBS };
  return {
    format: LEVEL_FORMAT,
    title: 'My pasture',
    difficulty: 2,
    pasture: { width: 36, height: 24 },
    features: [],
    sheep: [],
    dog,
  };
}

export function snapped(metres: number): number {
  return Math.round(metres / SNAP) * SNAP + 0;
}

/** A new sheep is like the last one. */
function usual(tool: Tool, { sheep }: Level): Feature | SheepPlan {
  const place = { x: 0, y: 0 };
  if (tool === 'sheep') return { speed: 3, reaction: 5, ...sheep.at(-1), ...place };
  if (tool === 'rock') return { kind: tool, ...place, size: 2 };
  if (tool === 'pen' || tool === 'pond') return { kind: tool, ...place, width: 6, height: tool === 'pen' ? 6 : 4 };
  if (tool === 'gate') return { kind: tool, ...place, ...GATE, direction: 'vertical' };
  return { kind: 'fence', ...place, length: 8, direction: tool };
}

export function moved<P extends Plan>(plan: P, across: number, down: number): P {
  return { ...plan, x: snapped(plan.x + across), y: snapped(plan.y + down) };
}

/** With its far corner as near to a point as its limits allow. */
export function stretched(feature: Feature, to: Point): Feature {
  const [across, down] = [snapped(to.x - feature.x), snapped(to.y - feature.y)];
  if (feature.kind === 'rock') return { ...feature, size: clamp(Math.max(across, down), ...RANGES.rock) };
  if ('width' in feature)
    return { ...feature, width: clamp(across, ...RANGES.extent), height: clamp(down, ...RANGES.extent) };
  return { ...feature, length: clamp(feature.direction === 'horizontal' ? across : down, ...RANGES.length) };
}

/** By a right angle, about its middle. */
export function turned(feature: Feature): Feature {
  const [width, height] = extentOf(feature);
  const shifted = moved(
    feature,
    Math.trunc((width - height) / 2 / SNAP) * SNAP,
    Math.trunc((height - width) / 2 / SNAP) * SNAP,
  );
  if ('direction' in shifted)
    return { ...shifted, direction: shifted.direction === 'vertical' ? 'horizontal' : 'vertical' };
  return 'width' in shifted ? { ...shifted, width: height, height: width } : shifted;
}

/** A press gives one of the usual size, about the pointer and nudged clear of the hedge. */
export function pressed(tool: Tool, level: Level, { x, y }: Point): Feature | SheepPlan {
  const plan = usual(tool, level);
  if (!('kind' in plan)) return moved(plan, x, y);
  const [width, height] = extentOf(plan);
  const within = (at: number, extent: number, side: number): number =>
    at < 0 || at > side ? at - extent / 2 : clamp(at - extent / 2, 0, side - extent);
  return moved(plan, within(x, width, level.pasture.width), within(y, height, level.pasture.height));
}

/** A point that is just over the hedge is meant for the pasture's edge. */
export function onPasture({ pasture: { width, height } }: Level, { x, y }: Point): Point {
  const within = (at: number, side: number): number => (at > -HEDGE && at < side + HEDGE ? clamp(at, 0, side) : at);
  return { x: within(x, width), y: within(y, height) };
}

/** A level with a gate set into one of its fences, as its last feature. No stub of fence is left that is too short. */
export function withGateIn(level: Level, index: number, at: Point): Level {
  const fence = level.features[index];
  if (fence.kind !== 'fence') return level;
  const axis = fence.direction === 'horizontal' ? 'x' : 'y';
  const [first, last, [shortest]] = [fence[axis], fence[axis] + fence.length, RANGES.length];
  let from = Math.max(first, Math.min(snapped(at[axis] - GATE.length / 2), last - GATE.length));
  let to = from + GATE.length;
  if (from - first < shortest) from = first;
  if (last - to < shortest) to = last;
  const span = (start: number, end: number): typeof fence => ({ ...fence, [axis]: start, length: end - start });
  const stubs = [span(first, from), span(to, last)].filter(({ length }) => length > 0);
  const others = level.features.flatMap((feature) => (feature === fence ? stubs : feature));
  return { ...level, features: [...others, { ...GATE, ...span(from, to), kind: 'gate' }] };
}

/** A drag draws a feature from end to end, or from corner to corner. */
export function drawn(tool: Tool, level: Level, from: Point, to: Point): Feature | SheepPlan {
  let plan = usual(tool, level);
  if (!('kind' in plan)) return moved(plan, to.x, to.y);
  if (plan.kind === 'gate')
    plan = { ...plan, direction: Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'horizontal' : 'vertical' };
  const corner = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
  if ('direction' in plan)
    Object.assign(corner, plan.direction === 'horizontal' ? { y: from.y - SNAP / 2 } : { x: from.x - SNAP / 2 });
  return stretched(moved(plan, corner.x, corner.y), { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) });
}

/** A level with one thing in it changed. An index past the end of a list adds to it. */
export function withPlan(level: Level, { list, index }: Thing, plan: Plan): Level {
  return { ...level, [list]: list === 'dog' ? plan : Object.assign([...level[list]], { [index]: plan }) };
}

export function without(level: Level, { list, index }: Thing): Level {
  return list === 'dog' ? level : { ...level, [list]: level[list].filter((_, at) => at !== index) };
}

/** Where a new thing would be listed. */
export function nextThing(level: Level, plan: Plan): Thing {
  const list = 'kind' in plan ? 'features' : 'sheep';
  return { list, index: level[list].length };
}

/** The nearest thing to a point, if it is within `slop` metres. */
export function thingAt(level: Level, { x, y }: Point, slop: number): Thing | undefined {
  const gaps = thingsOf(level).map((thing) => ({ thing, gap: gapTo(shapeOf(level, thing), x, y) }));
  return gaps.filter(({ gap }) => gap <= slop).sort((a, b) => a.gap - b.gap)[0]?.thing;
}

/** The corner by which a feature is resized. */
export function handleOf(level: Level, thing: Thing): Point | undefined {
  const plan = planOf(level, thing);
  if (!('kind' in plan)) return undefined;
  const [width, height] = extentOf(plan);
  return { x: plan.x + width, y: plan.y + height };
}
