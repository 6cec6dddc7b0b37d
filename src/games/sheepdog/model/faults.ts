/** What stops a level from being played, and which thing is to blame. */
import { capitalised } from '../../../kit/format';
import { firstFaults, type Fault } from '../../../kit/reading/fault';
import { shapeOf } from './bounds';
import { nameOf, sameThing, thingsOf, type Level, type Thing } from './level';
import { layOut } from './pasture';
import { reachPens, reachedByDog } from './reach';
import { inside, overlap } from './shapes';

export interface LevelFault extends Fault {
  culprit?: Thing;
}

function blame(level: Level, culprit: Thing, complaint: string): LevelFault {
  const place = culprit.list === 'dog' ? 'dog' : `${culprit.list}[${culprit.index}]`;
  return { place, culprit, message: `${capitalised(nameOf(level, culprit))} ${complaint}` };
}

/** What a thing is in the way of: another thing, or the pasture's edge. */
export function clashOf(level: Level, thing: Thing): Thing | 'edge' | undefined {
  const shape = shapeOf(level, thing);
  if (!inside(shape, level.pasture.width, level.pasture.height)) return 'edge';
  return thingsOf(level).find((other) => !sameThing(other, thing) && overlap(shape, shapeOf(level, other)));
}

export function* placingFaults(level: Level): Generator<LevelFault> {
  const things = thingsOf(level);
  const shapes = things.map((thing) => shapeOf(level, thing));
  for (const [index, shape] of shapes.entries()) {
    const first = shapes.findIndex((other, earlier) => earlier === index || overlap(shape, other));
    if (!inside(shape, level.pasture.width, level.pasture.height)) {
      yield blame(level, things[index], 'is not wholly on the pasture. Move it in.');
    } else if (first < index) {
      yield blame(level, things[index], `overlaps ${nameOf(level, things[first])}. Move one of them.`);
    }
  }
}

/** What a level cannot do without. */
export function lacks({ title, features, sheep }: Level): LevelFault[] {
  const wants: [boolean, string, string][] = [
    [features.some(({ kind }) => kind === 'pen'), 'features', 'There is no pen. Add at least one.'],
    [sheep.length > 0, 'sheep', 'There are no sheep. Add at least one.'],
    [title.trim() !== '', 'title', 'The level has no title. Give it one.'],
  ];
  return wants.flatMap(([met, place, message]) => (met ? [] : [{ place, message }]));
}

function* reachFaults(level: Level): Generator<LevelFault> {
  const pasture = layOut(level);
  const [penned, reached] = [reachPens(pasture), reachedByDog(pasture)];
  const pens = thingsOf(level).filter(({ list, index }) => list === 'features' && level.features[index].kind === 'pen');
  // When every sheep has the same trouble, the cause may well lie at the other end.
  if (penned.length > 1 && !penned.includes(true)) {
    for (const pen of pens)
      yield blame(level, pen, 'is out of every sheep’s reach. Leave a gap of a metre, or a gate.');
  } else {
    for (const [index, can] of penned.entries()) {
      if (!can) yield blame(level, { list: 'sheep', index }, 'cannot reach a pen. Leave a gap of a metre, or a gate.');
    }
  }
  const gap = `Leave a gap of ${Math.ceil(4 * pasture.dogRadius) / 2} m or a gate, or make the dog smaller.`;
  if (reached.length > 1 && !reached.includes(true)) {
    yield blame(level, { list: 'dog', index: 0 }, `cannot reach any sheep. ${gap}`);
  } else {
    for (const [index, can] of reached.entries()) {
      if (!can) yield blame(level, { list: 'sheep', index }, `is out of the dog’s reach. ${gap}`);
    }
  }
}

export function levelFaults(level: Level): LevelFault[] {
  const plain = [...lacks(level), ...firstFaults(placingFaults(level))];
  return plain.length > 0 ? plain : firstFaults(reachFaults(level));
}
