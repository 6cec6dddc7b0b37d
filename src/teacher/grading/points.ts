import { versionOf, type Level, type Outcome } from '../../games/factory/headless';
import type { Assignment, Grading } from '../assignment/assignment';
import { assignedLevel, type LevelTexts } from './levels';

/** To the hundredth, so that tenths add up to what a teacher expects. */
export function sumOf(points: number[]): number {
  return Math.round(100 * points.reduce((total, some) => total + some, 0)) / 100;
}

/** On a level that sets no stars, winning is all that there is to do. */
export function starPoints({ stars }: Grading, level: Level, outcome: Outcome | undefined): number {
  if (!outcome?.won) return 0;
  return [0, ...stars][level.stars ? outcome.stars : stars.length];
}

export function mostPoints({ levels, grading }: Assignment, levelTexts: LevelTexts): number {
  return sumOf(
    levels.flatMap((assigned) => {
      const level = assignedLevel(assigned, levelTexts);
      const { estimates } = versionOf(level, undefined);
      const questions = level.lesson?.questions ?? [];
      return [grading.stars[2], grading.estimate * estimates.length, grading.answer * questions.length];
    }),
  );
}
