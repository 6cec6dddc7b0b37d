/**
 * One yardstick for all the goods in process. Yields and assembly change the count of units, so each part is counted
 * by how much it holds of one material, which is neither made nor lost on the way.
 */
import type { Activity, Bin, Part, Plant, Transport } from '../../model/plant';
import type { Step } from '../../model/state';
import { binFilledBy, emptiersOf, makerOf } from '../flows';

/** The steps during which a job's units are at no station. */
export const IN_HAND: ReadonlySet<Step> = new Set(['haul', 'unload', 'work']);

/** In units of the material, for each unit that an activity finishes. */
export interface Passage {
  /** In process while the activity has it in hand. */
  held: number;
  enters: number;
  leaves: number;
}

export interface Material {
  /** The transport that feeds the plant's one loop of cards. Only that loop is then measured. */
  release: Transport | undefined;
  part: Part;
  /** The part in whose units figures are given: the product, if only one holds the material. */
  yardstick: Part;
  /** Units of the material in one of the yardstick. */
  scale: number;
  /** By bin: units of the material in process, for each unit there. */
  inBin: number[];
  /** By activity. */
  passages: Passage[];
}

/** By part: units of `material` in one unit, and the operations that they have been through. */
function contentsOf(plant: Plant, material: Part): { units: number; steps: number }[] {
  const known = new Map([[material, { units: 1, steps: 0 }]]);
  function contentOf(part: Part): { units: number; steps: number } {
    const seen = known.get(part);
    if (seen) return seen;
    const content = { units: 0, steps: 0 };
    known.set(part, content);
    const maker = makerOf(plant, part);
    for (const { bin, units } of maker?.inputs ?? []) {
      const input = contentOf(bin.part);
      if (!maker || input.units === 0) continue;
      content.units += (units * input.units) / maker.yield;
      content.steps = Math.max(content.steps, input.steps + 1);
    }
    return content;
  }
  return plant.parts.map(contentOf);
}

/** The part that reaches most products, by the longest way. In a closed loop all do, and one in stock is taken. */
function chooseMaterial(plant: Plant, products: Part[]): Part {
  const stocked = new Set(plant.stations.flatMap(({ spec }) => Object.keys(spec.stock ?? {})));
  const merits = plant.parts.map((part) => {
    const contents = contentsOf(plant, part);
    const ends = products.length > 0 ? products : plant.parts;
    const reached = ends.map(({ index }) => contents[index]).filter(({ units }) => units > 0);
    return { part, reach: reached.length, steps: Math.max(0, ...reached.map(({ steps }) => steps)) };
  });
  const inStock = ({ part }: { part: Part }): number => Number(stocked.has(part.id));
  return merits.sort((a, b) => b.reach - a.reach || b.steps - a.steps || inStock(b) - inStock(a))[0].part;
}

function passageOf(activity: Activity, material: Part, inBin: number[]): Passage {
  let held = 0;
  if (activity.kind === 'operation') {
    for (const { bin, units } of activity.inputs) held += (units * inBin[bin.index]) / activity.yield;
  } else if (activity.kind !== 'purchase') held = inBin[activity.source.index];
  const filled = binFilledBy(activity);
  const after = filled ? inBin[filled.index] : 0;
  const beginsLap = activity.kind === 'operation' && activity.output.part === material;
  if (beginsLap || after === 0) return { held, enters: after, leaves: held };
  return { held, enters: held === 0 ? after : 0, leaves: 0 };
}

/** The bins in which a unit holds one of this transport's cards. */
function lineFrom(plant: Plant, { destination, capUntil }: Transport): Set<Bin> {
  const line = new Set([destination]);
  for (const bin of line) {
    for (const activity of emptiersOf(plant, bin)) {
      const filled = activity === capUntil ? undefined : binFilledBy(activity);
      if (filled) line.add(filled);
    }
  }
  return line;
}

export function materialOf(plant: Plant): Material {
  const releases = plant.activities
    .filter((activity) => activity.kind === 'transport')
    .filter(({ capUntil }) => capUntil);
  const release = releases.length === 1 ? releases[0] : undefined;
  const line = release && lineFrom(plant, release);
  const products = [...new Set(plant.orderedParts)];
  const part = release?.source.part ?? chooseMaterial(plant, products);
  const contents = contentsOf(plant, part);
  // Stock at a receiving dock has not been released, and stock that nothing takes further is finished with.
  const inProcess = (bin: Bin): boolean =>
    (line?.has(bin) ?? bin.station.spec.kind !== 'receiving') && emptiersOf(plant, bin).length > 0;
  const inBin = plant.bins.map((bin) => (inProcess(bin) ? contents[bin.part.index].units : 0));
  const holders = products.filter(({ index }) => contents[index].units > 0);
  const yardstick = holders.length === 1 && !release ? holders[0] : part;
  const passages = plant.activities.map((activity) => passageOf(activity, part, inBin));
  return { release, part, yardstick, scale: contents[yardstick.index].units, inBin, passages };
}
