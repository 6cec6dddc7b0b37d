/** Lines and shapes in canvas pixels. They are not sprites, since a way may be far longer than the canvas. */
import type { Damage } from '../../../../kit/art/damage';
import { boundsOf, grown, overlaps, type Point, type Rect } from '../../../../kit/iso';
import { PALETTE } from '../../../../kit/palette';

export interface Ink {
  colour: string;
  /** CSS pixels. */
  width: number;
  /** Closes the line. */
  fill?: string;
  dashed?: boolean;
  /** A white edge, to stand out from whatever lies beneath. */
  cased?: boolean;
}

interface Stroke {
  points: Point[];
  ink: Ink;
  box: Rect;
}

/** CSS pixels on each side. */
const CASING = 1.5;

export class Strokes {
  private strokes: Stroke[] = [];
  private density = 1;
  private readonly looks = new Map<string, number>();

  begin(density: number): void {
    this.strokes = [];
    this.density = density;
  }

  add(points: Point[], ink: Ink): void {
    const whole = points.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    const reach = Math.ceil((ink.width / 2 + CASING + 1) * this.density);
    this.strokes.push({ points: whole, ink, box: grown(boundsOf(whole), reach) });
  }

  close(damage: Damage): void {
    for (const { points, ink, box } of this.strokes) {
      const key = Object.values(ink).join();
      if (!this.looks.has(key)) this.looks.set(key, this.looks.size + 1);
      const look = points.reduce((hash, { x, y }) => (Math.imul(hash, 8191) + x * 4099 + y) | 0, this.looks.get(key)!);
      damage.note(look, box.x, box.y, box.width, box.height);
    }
  }

  draw(context: CanvasRenderingContext2D, area: Rect): void {
    const { density } = this;
    context.lineJoin = context.lineCap = 'round';
    for (const { points, ink, box } of this.strokes) {
      if (!overlaps(box, area)) continue;
      context.beginPath();
      for (const { x, y } of points) context.lineTo(x, y);
      if (ink.fill) context.closePath();
      const line = (colour: string, width: number): void => {
        context.strokeStyle = colour;
        context.lineWidth = width * density;
        context.stroke();
      };
      if (ink.cased) line(PALETTE.white, ink.width + 2 * CASING);
      if (ink.fill) {
        context.fillStyle = ink.fill;
        context.fill();
      }
      if (ink.dashed) context.setLineDash([2 * ink.width * density, 2.5 * ink.width * density]);
      line(ink.colour, ink.width);
      if (ink.dashed) context.setLineDash([]);
    }
  }
}
