import type { Level, Thing } from '../model/level';
import type { Run } from '../model/run';
import type { Camera } from './camera';

/** What the designer draws over a pasture. */
export interface Marks {
  chosen: Thing | undefined;
  culprits: Thing[];
  /** A thing as a drag would leave it. */
  ghost?: { level: Level; thing: Thing; refused: boolean };
}

/** All that the scene needs for one frame. */
export interface Sight {
  level: Level;
  run: Run;
  /** How far the frame is from the last step to this one. */
  share: number;
  camera: Camera;
  minimap?: boolean;
  marks?: Marks;
}
