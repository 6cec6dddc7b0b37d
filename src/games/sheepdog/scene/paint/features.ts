/** Pens, ponds, rocks, fences and gates, in metres. Each fills the room that it takes in the rules. */
import {
  SHADOW,
  disc,
  fill,
  line,
  oval,
  placed,
  polygon,
  scatter,
  slab,
  stroke,
  type Pen,
} from '../../../../kit/art/pen';
import { PALETTE, faded, mix, shade } from '../../../../kit/palette';
import { FENCE_THICKNESS, extentOf } from '../../model/bounds';
import type { Feature } from '../../model/level';

const { alarm, bark, blue, glass, ink, kerb, leaf, red, success, timber, white, wood, yellow } = PALETTE;
export const STRAW = mix(wood, yellow, 0.35);
export const WATER = mix(blue, glass, 0.3);

type Rail = Feature & { kind: 'fence' | 'gate' };

/** Draws along a fence or a gate as if it ran east from the origin. Swapping the axes keeps its shadow's side. */
function alongRail(pen: Pen, { direction }: Pick<Rail, 'direction'>, draw: () => void): void {
  pen.save();
  if (direction === 'vertical') pen.transform(0, 1, 1, 0, 0, 0);
  draw();
  pen.restore();
}

function post(pen: Pen, x: number, y: number, side: number, colour: string): void {
  slab(pen, [x, y, side, side], shade(colour, -0.3), 0.08);
  slab(pen, [x + 0.04, y + 0.04, side - 0.14, side - 0.14], shade(colour, 0.15), 0.06);
}

function paintFence(pen: Pen, length: number): void {
  slab(pen, [0.1, 0.25, length, 0.42], SHADOW, 0.1);
  for (const y of [0.04, 0.28]) {
    slab(pen, [0.1, y, length - 0.2, 0.18], bark);
    slab(pen, [0.1, y, length - 0.2, 0.11], timber);
  }
  const bays = Math.max(1, Math.round(length / 2));
  for (let bay = 0; bay <= bays; bay++)
    post(pen, (bay * (length - FENCE_THICKNESS)) / bays, 0, FENCE_THICKNESS, timber);
}

function paintPen(pen: Pen, width: number, height: number): void {
  slab(pen, [0.1, 0.15, width, height], SHADOW, 0.1);
  slab(pen, [0, 0, width, height], STRAW, 0.1);
  for (let x = 0.3; x < width - 0.7; x += 0.6) {
    for (let y = 0.4; y < height - 0.6; y += 0.6) {
      const [a, b] = [scatter(x * 10, y * 10), scatter(x * 10, y * 10, 1)];
      line(pen, [x + 0.3 * a, y + 0.3 * b, x + 0.3 * a + 0.25, y + 0.3 * a], shade(STRAW, b < 0.5 ? 0.4 : -0.14), 0.05);
    }
  }
  // A low white hurdle, unlike the fences that no sheep can leap.
  for (const [colour, drop] of [
    [SHADOW, 0.09],
    [white, 0],
  ] as const) {
    pen.beginPath();
    pen.rect(0.13 + drop, 0.13 + drop, width - 0.26, height - 0.26);
    stroke(pen, colour, 0.16);
  }
  const [across, down] = [width, height].map((side) => Math.round(side / 1.4));
  for (let bay = 0; bay <= across; bay++)
    for (const y of [0, height - 0.3]) post(pen, (bay * (width - 0.3)) / across, y, 0.3, white);
  for (let bay = 1; bay < down; bay++)
    for (const x of [0, width - 0.3]) post(pen, x, (bay * (height - 0.3)) / down, 0.3, white);
}

function paintPond(pen: Pen, width: number, height: number): void {
  const radius = Math.min(width, height) / 2;
  const banks = [
    [0, mix(wood, leaf, 0.25)],
    [0.16, shade(WATER, -0.2)],
    [0.3, WATER],
    [0.45 * radius + 0.2, mix(WATER, blue, 0.6)],
  ] as const;
  for (const [inset, colour] of banks)
    slab(pen, [inset, inset, width - 2 * inset, height - 2 * inset], colour, radius - inset);
  for (let index = 0; index < Math.min(60, (width * height) / 4); index++) {
    const [x, y] = [width, height].map((side, axis) => 0.6 * radius + scatter(index, axis, 7) * (side - 1.2 * radius));
    if (index % 4 > 0) {
      line(pen, [x - 0.25, y, x + 0.25, y], faded(white, 0.5), 0.06);
      continue;
    }
    disc(pen, x, y, 0.26, leaf);
    polygon(pen, [x, y, x + 0.28, y - 0.1, x + 0.28, y + 0.07], mix(WATER, blue, 0.4));
    if (index % 8 === 0) disc(pen, x - 0.08, y - 0.06, 0.09, mix(white, red, 0.25));
  }
  if (radius < 2.5) return;
  placed(pen, width / 2, height / 2, -0.5, () => {
    oval(pen, 0, 0, 0.5, 0.34, faded(white, 0.25));
    oval(pen, 0, 0, 0.32, 0.2, white);
    oval(pen, 0.42, 0, 0.1, 0.055, PALETTE.orange);
    disc(pen, 0.26, 0, 0.125, success);
  });
}

function paintRock(pen: Pen, size: number): void {
  const radius = size / 2;
  const facet = (share: number, shift: number, corners: number): number[] =>
    Array.from({ length: corners }, (_, corner) => {
      const [angle, reach] = [
        (2 * Math.PI * corner) / corners + size,
        radius * share * (0.95 + 0.08 * scatter(corner, size * 4)),
      ];
      return [radius * (1 + shift) + reach * Math.cos(angle), radius * (1 + shift) + reach * Math.sin(angle)];
    }).flat();
  polygon(pen, facet(1, 0.16, 10), SHADOW);
  polygon(pen, facet(1, 0, 10), shade(kerb, -0.3));
  polygon(pen, facet(0.84, -0.1, 7), shade(kerb, -0.08));
  polygon(pen, facet(0.5, -0.2, 5), shade(kerb, 0.3));
  oval(pen, 1.3 * radius, 1.25 * radius, 0.22 * radius, 0.15 * radius, faded(leaf, 0.7));
}

/** From its top left corner. Of a gate, only the worn ground that is always there. */
export function paintFeature(pen: Pen, feature: Feature): void {
  const [width, height] = extentOf(feature);
  if (feature.kind === 'pen') paintPen(pen, width, height);
  else if (feature.kind === 'pond') paintPond(pen, width, height);
  else if (feature.kind === 'rock') paintRock(pen, width);
  else if (feature.kind === 'fence') alongRail(pen, feature, () => paintFence(pen, feature.length));
  else alongRail(pen, feature, () => slab(pen, [0, -0.25, feature.length, 1], faded(wood, 0.6), 0.4));
}

export function paintShutGate(pen: Pen, gate: Rail): void {
  alongRail(pen, gate, () => {
    slab(pen, [0.1, 0.25, gate.length - 0.1, 0.42], SHADOW, 0.1);
    slab(pen, [0, 0.03, gate.length, 0.44], shade(alarm, -0.25), 0.1);
    slab(pen, [0, 0.03, gate.length, 0.35], red, 0.1);
    for (let x = 0.3; x < gate.length - 0.6; x += 1)
      polygon(pen, [x + 0.2, 0.03, x + 0.6, 0.03, x + 0.4, 0.38, x, 0.38], white);
  });
}

/** A gate's timer, which empties as its spell runs out. */
export function paintDial(pen: Pen, open: boolean, left: number): void {
  disc(pen, 0, 0, 0.5, ink);
  disc(pen, 0, 0, 0.43, white);
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.arc(0, 0, 0.37, -Math.PI / 2, 2 * Math.PI * (left - 0.25));
  fill(pen, open ? success : alarm);
}
