import { SHADOW, stroke, type Pen } from '../../../../kit/art/pen';
import { PALETTE, faded, shade } from '../../../../kit/palette';
import { angleOf, lengthOf, type Span } from '../curves';

const { bark, navy, timber, wood } = PALETTE;

/** In squares. */
const HALF_WIDTH = 0.14;
const RUNG_GAP = 0.24;

function traceRails(pen: Pen, length: number, half: number): void {
  for (const side of [-half, half]) {
    pen.moveTo(-0.5 * half, side);
    pen.lineTo(length + 0.5 * half, side);
  }
}

function traceRungs(pen: Pen, length: number, half: number, unit: number): void {
  const rungs = Math.max(2, Math.round(length / (RUNG_GAP * unit)));
  for (let rung = 0.5; rung < rungs; rung++) {
    pen.moveTo((length * rung) / rungs, -half);
    pen.lineTo((length * rung) / rungs, half);
  }
}

/** Lays the pen's x along the ladder, from `fall` pixels below its foot. */
function along(pen: Pen, span: Span, fall: number, paint: (length: number) => void): void {
  pen.save();
  pen.translate(span[0].x + fall, span[0].y + fall);
  pen.rotate(angleOf(span));
  pen.beginPath();
  paint(lengthOf(span));
  pen.restore();
}

export function paintLadder(pen: Pen, span: Span, unit: number, resting: boolean): void {
  const half = HALF_WIDTH * unit;
  if (resting) {
    along(pen, span, 0.05 * unit, (length) => {
      traceRungs(pen, length, half, unit);
      traceRails(pen, length, half);
      stroke(pen, SHADOW, 0.065 * unit);
    });
  }
  along(pen, span, 0, (length) => {
    traceRungs(pen, length, half, unit);
    if (resting) stroke(pen, bark, 0.065 * unit);
    stroke(pen, resting ? wood : timber, 0.04 * unit);
    pen.beginPath();
    traceRails(pen, length, half);
    stroke(pen, shade(bark, -0.15), 0.08 * unit);
    stroke(pen, timber, 0.048 * unit);
  });
}

/** Where a ladder will stand next round. */
export function paintLadderGhost(pen: Pen, span: Span, unit: number): void {
  along(pen, span, 0, (length) => {
    traceRungs(pen, length, 0.7 * HALF_WIDTH * unit, unit);
    traceRails(pen, length, 0.7 * HALF_WIDTH * unit);
    stroke(pen, faded(navy, 0.5), Math.max(1.2, 0.018 * unit), [0.045 * unit, 0.045 * unit]);
  });
}
