import type { Subject } from '../floor-view';
import type { Motion } from '../motion/motion';
import type { Stage } from '../stage';

/** What a layer draws from. */
export interface Scene {
  stage: Stage;
  motion: Motion;
  selected: Subject | undefined;
  /** The player prefers reduced motion, or the PC is slow: people and trucks still travel, but nothing loops. */
  calm: boolean;
}

export interface Layer {
  draw(scene: Scene): void;
}

export function isSelected({ selected }: Scene, { kind, index }: Subject): boolean {
  return selected?.kind === kind && selected.index === index;
}

/** The frame that a loop has reached. `offset` keeps neighbours out of step. */
export function frameOf<Frame>(frames: Frame[], { motion, calm }: Scene, loopsASecond: number, offset: number): Frame {
  return frames[calm ? 0 : Math.floor((motion.beat * loopsASecond + offset * 0.37) * frames.length) % frames.length];
}
