import type { Run } from '../model/run';

/** All that the scene needs for one frame. */
export interface Sight {
  run: Run;
  /** How far the frame is from the last step to this one. */
  share: number;
  /** The distant scenery stands still. */
  calm: boolean;
  /** It fills the picture, and is cut off at the right or the top. */
  poster?: boolean;
}
