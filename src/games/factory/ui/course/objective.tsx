import type { JSX } from 'preact';
import type { Level } from '../../model/format/level-schema';
import { Explained } from '../terms/explained';

export function Objective({ level: { lesson } }: { level: Level }): JSX.Element | null {
  if (!lesson) return null;
  return (
    <p class="objective">
      <b>{lesson.topic ?? 'Objective'}</b> <Explained text={lesson.objective} />
    </p>
  );
}
