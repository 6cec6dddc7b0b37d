import type { Point } from '../../../kit/iso';
import { HEIGHT, WIDTH } from '../model/sky';

export interface Layout extends Point {
  /** Pixels to a unit. */
  scale: number;
}

/** Where the sky lies in a picture. It is always shown whole, so that no screen sees the enemy sooner than another. */
export function layOut(width: number, height: number): Layout {
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  return { scale, x: Math.round((width - scale * WIDTH) / 2), y: Math.round((height - scale * HEIGHT) / 2) };
}

export function cover(width: number, height: number): Layout {
  const scale = Math.max((width + 1) / WIDTH, (height + 1) / HEIGHT);
  return { scale, x: 0, y: Math.min(0, Math.ceil(height + 1 - scale * HEIGHT)) };
}
