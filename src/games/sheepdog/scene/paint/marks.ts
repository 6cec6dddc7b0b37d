/** What the designer draws over the pasture: the choice, the culprits, and the thing being dragged. */
import { disc, fill, line, placed, slab, stroke, type Pen } from '../../../../kit/art/pen';
import { PALETTE, faded } from '../../../../kit/palette';
import { shapeOf } from '../../model/bounds';
import { planOf, type Level, type Thing } from '../../model/level';
import type { Shape } from '../../model/shapes';
import type { Marks } from '../sight';
import { DEGREE, paintDog, paintSheep } from './animals';
import { paintFeature, paintShutGate } from './features';

const { alarm, highlight, navy, white } = PALETTE;

/** `pixel` is the size of one, in metres. */
function outline(pen: Pen, { left, top, right, bottom, radius }: Shape, colour: string, pixel: number): void {
  const reach = radius + 3 * pixel;
  pen.beginPath();
  pen.roundRect(left - reach, top - reach, right - left + 2 * reach, bottom - top + 2 * reach, reach);
  stroke(pen, white, 5 * pixel);
  stroke(pen, colour, 2.5 * pixel);
}

function paintFault(pen: Pen, shape: Shape, pixel: number): void {
  outline(pen, shape, alarm, pixel);
  fill(pen, faded(alarm, 0.25));
  placed(pen, (shape.left + shape.right) / 2, shape.top - shape.radius - 14 * pixel, 0, () => {
    pen.scale(pixel, pixel);
    disc(pen, 0, 0, 11, white);
    disc(pen, 0, 0, 9.5, alarm);
    line(pen, [-3.5, -3.5, 3.5, 3.5, 0, 0, 3.5, -3.5, -3.5, 3.5], white, 2.2);
  });
}

function paintThing(pen: Pen, level: Level, thing: Thing): void {
  const plan = planOf(level, thing);
  placed(pen, plan.x, plan.y, 0, () => {
    if ('limbs' in plan) return paintDog(pen, plan, plan.rotation * DEGREE);
    if (!('kind' in plan)) return paintSheep(pen, 0, 'standing');
    paintFeature(pen, plan);
    if (plan.kind === 'gate') paintShutGate(pen, plan);
  });
}

function paintChoice(pen: Pen, level: Level, thing: Thing, pixel: number): void {
  const shape = shapeOf(level, thing);
  outline(pen, shape, highlight, pixel);
  if (thing.list === 'sheep') {
    pen.beginPath();
    pen.arc(shape.left, shape.top, level.sheep[thing.index].reaction, 0, 2 * Math.PI);
    stroke(pen, navy, 1.5 * pixel, [5 * pixel, 6 * pixel]);
  }
  if (thing.list !== 'features') return;
  const [x, y] = [shape.right + shape.radius, shape.bottom + shape.radius];
  slab(pen, [x - 7 * pixel, y - 7 * pixel, 14 * pixel, 14 * pixel], white, 3 * pixel);
  stroke(pen, highlight, 2.5 * pixel);
}

export function paintMarks(pen: Pen, level: Level, { chosen, culprits, ghost }: Marks, pixel: number): void {
  for (const culprit of culprits) paintFault(pen, shapeOf(level, culprit), pixel);
  if (chosen && !ghost) paintChoice(pen, level, chosen, pixel);
  if (!ghost) return;
  pen.globalAlpha = 0.8;
  paintThing(pen, ghost.level, ghost.thing);
  pen.globalAlpha = 1;
  if (ghost.refused) paintFault(pen, shapeOf(ghost.level, ghost.thing), pixel);
  else paintChoice(pen, ghost.level, ghost.thing, pixel);
}
