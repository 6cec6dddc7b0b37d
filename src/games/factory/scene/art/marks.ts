/** Signs that hang over things or lie under them. Each has a shape of its own, so colour is never the only cue. */
import { glyph, memo, model, type Glyph, type Pen } from '../../../../kit/art/art';
import { fillDisc, fillOutline, trace } from '../../../../kit/art/paint-solids';
import { about, ball, banded, box, rod, times } from '../../../../kit/art/solids';
import type { Point } from '../../../../kit/iso';
import { PALETTE, faded } from '../../../../kit/palette';

const { alarm, black, highlight, ink, red, white } = PALETTE;

function points(...coordinates: number[]): Point[] {
  return times(coordinates.length / 2, (index) => ({ x: coordinates[2 * index], y: coordinates[2 * index + 1] }));
}

/** A round sign standing on its anchor. `symbol` draws within -1 to 1. */
function badge(colour: string, symbol: (pen: Pen) => void): Glyph {
  return glyph({ x: -0.5, y: -1, width: 1, height: 1 }, (pen) => {
    fillDisc(pen, 0, -0.5, 0.48, white);
    fillDisc(pen, 0, -0.5, 0.41, colour);
    pen.translate(0, -0.5);
    pen.scale(0.3, 0.3);
    symbol(pen);
  });
}

/** An arrow out of a door. */
export const leavingMark = badge(alarm, (pen) => {
  fillOutline(pen, points(-0.8, -0.85, 0, -0.85, 0, -0.6, -0.55, -0.6, -0.55, 0.6, 0, 0.6, 0, 0.85, -0.8, 0.85), white);
  fillOutline(pen, points(-0.25, -0.18, 0.35, -0.18, 0.35, -0.55, 1.05, 0, 0.35, 0.55, 0.35, 0.18, -0.25, 0.18), white);
});

/** A price tag. */
export const forSaleMark = badge(alarm, (pen) => {
  fillOutline(pen, points(-0.8, -0.8, 0, -0.8, 0.95, 0.15, 0.15, 0.95, -0.8, 0), white);
  fillDisc(pen, -0.38, -0.38, 0.18, alarm);
});

function spanner(colour: string): Glyph[] {
  return [0.5, 1].map((angle) =>
    badge(colour, (pen) => {
      pen.rotate(angle);
      fillDisc(pen, 0, -0.5, 0.52, white);
      fillOutline(pen, points(-0.2, -0.3, 0.2, -0.3, 0.2, 1, -0.2, 1), white);
      fillOutline(pen, points(-0.2, -1.1, 0.2, -1.1, 0.2, -0.45, -0.2, -0.45), colour);
    }),
  );
}

export const REPAIR_MARK = spanner(alarm);
export const SERVICE_MARK = spanner(highlight);

export const pointerMark = glyph({ x: -0.45, y: -0.75, width: 0.9, height: 0.85 }, (pen) => {
  trace(pen, points(-0.32, -0.62, 0.32, -0.62, 0, -0.05));
  pen.lineJoin = 'round';
  pen.lineWidth = 0.16;
  pen.strokeStyle = white;
  pen.stroke();
  pen.fillStyle = highlight;
  pen.fill();
});

/** A ring on the ground, with a radius in tiles. */
export const ring = memo((radius: number): Glyph => {
  const across = radius * Math.SQRT2;
  return glyph({ x: -across - 0.15, y: -across / 2 - 0.15, width: 2 * across + 0.3, height: across + 0.3 }, (pen) => {
    pen.beginPath();
    pen.ellipse(0, 0, across, across / 2, 0, 0, 2 * Math.PI);
    pen.fillStyle = faded(highlight, 0.22);
    pen.fill();
    for (const [width, colour] of [
      [0.2, white],
      [0.1, highlight],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = colour;
      pen.stroke();
    }
  });
});

/** From small to large. */
export const SMOKE = times(5, (size) => model([ball([0, 0, 0], 0.15 + 0.055 * size, '#5d6470')], { shadow: false }));

export const toolbox = model([
  banded(box(about(0.13), about(0.24), [0, 0.24], red), [0.15, 0.17], ink),
  rod([0, -0.1, 0.3], [0, 0.1, 0.3], 0.025, black),
]);
