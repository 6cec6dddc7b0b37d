/** The trains and the construction bots. */
import { glyph, memo, model, type Glyph, type Model } from '../../../../kit/art/art';
import {
  about,
  ball,
  box,
  cylinder,
  dome,
  loft,
  painted,
  pair,
  patch,
  prism,
  rod,
  spot,
  type Vec2,
} from '../../../../kit/art/solids';
import { groundAt, wrap } from '../../../../kit/iso';
import { PALETTE } from '../../../../kit/palette';
import type { Segment } from '../../model/geometry';
import { PROCESSOR_COLOURS } from './processors';

const { black, card, go, ink, navy, steel, white, yellow } = PALETTE;

/** Tracks run at any angle, so a train needs more headings than a model has facings. */
const HEADINGS = 32;

/** From above, with the nose towards +x. */
function hull(back: number, front: number, half: number): Vec2[] {
  return [
    [back, -half],
    [front - half, -half],
    [front, -half / 2.4],
    [front, half / 2.4],
    [front - half, half],
    [back, half],
  ];
}

const trainModel = memo((key: number): Model => {
  const angle = (2 * Math.PI * (key % HEADINGS)) / HEADINGS;
  const colour = PROCESSOR_COLOURS.at(Math.floor(key / HEADINGS)) ?? card;
  const turned = (outline: Vec2[]): Vec2[] =>
    outline.map(([x, y]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)]);
  const [body, roof] = [turned(hull(-0.62, 0.68, 0.25)), turned(hull(-0.58, 0.42, 0.2))];
  return model([
    prism('z', body, [-0.1, 0.06], colour),
    prism('z', body, [0.06, 0.17], white),
    loft(body, roof, [0.17, 0.36], navy),
    prism('z', roof, [0.36, 0.43], colour),
  ]);
});

/** In the colour of the processor that it needs. */
export function trainArt(needs: number, [from, to]: Segment): Model {
  const { x, y } = groundAt(to.x - from.x, to.y - from.y);
  return trainModel(needs * HEADINGS + wrap(Math.round((HEADINGS * Math.atan2(y, x)) / (2 * Math.PI)), HEADINGS));
}

/** With its hammer up, then down. */
export const BOT: Model[] = [0.95, 0.25].map((hammer) =>
  model(
    [
      ...pair((side) => box(about(0.34), about(0.08, 0.24 * side), [0, 0.2], black)),
      painted(box(about(0.26), about(0.28), [0.2, 0.62], steel), '+x', patch(about(0.16), [0.3, 0.4], ink)),
      painted(
        box(about(0.2), about(0.23), [0.62, 0.92], white),
        '+x',
        ...pair((side) => spot([0.1 * side, 0.77], 0.06, ink)),
      ),
      cylinder('z', [0, 0], 0.33, [0.92, 0.96], yellow),
      dome([0, 0, 0.96], 0.24, yellow),
      rod([0.1, 0.36, 0.5], [0.55, 0.36, hammer], 0.045, black),
      ball([0.62, 0.36, hammer], 0.12, go),
    ],
    { scale: 1.1 },
  ),
);

export const SPARK: Glyph = glyph({ x: -0.3, y: -0.3, width: 0.6, height: 0.6 }, (pen) => {
  pen.scale(0.03, 0.03);
  Object.assign(pen, { fillStyle: yellow, strokeStyle: PALETTE.orange, lineWidth: 1.5 });
  const star = new Path2D('M0-9L2.5-2.5L9 0L2.5 2.5L0 9L-2.5 2.5L-9 0L-2.5-2.5z');
  pen.fill(star);
  pen.stroke(star);
});
