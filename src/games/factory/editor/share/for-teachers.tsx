/** The factory's own ways of sharing, which lead to the teacher's pages with the level chosen. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../kit/message-of';
import type { GamePorts } from '../../../../kit/ports';
import type { ClassLevels } from '../../../../kit/share/port';
import { ShareNote } from '../../../../kit/share/share-note';
import { Way } from '../../../../kit/share/sharing-dialog';
import { Icon, type IconName } from '../../../../kit/widgets/icon';
import type { Level } from '../../model/format/level-schema';
import { levelHash } from '../../model/records';

export interface ForTeachersProps {
  level: Level;
  text: string;
  classes: ClassLevels[];
  ports: GamePorts;
}

export function ForTeachers({ level, text, classes, ports: { progress, navigation } }: ForTeachersProps): JSX.Element {
  const [problem, setProblem] = useState<string>();

  /** The page finds the level by its hash, so that a reload or a later edit cannot change what was chosen. */
  function takeTo(page: string): void {
    const hash = levelHash(level);
    progress.putLevel({ hash, text, imported: false }).then(
      () => navigation.go(`/teacher/${page}/${hash}`),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }
  const button = (icon: IconName, label: string, page: string): JSX.Element => (
    <button key={page} type="button" class="button" onClick={() => takeTo(page)}>
      <Icon name={icon} /> {label}
    </button>
  );

  return (
    <Way icon="board" title="For teachers">
      <div class="share-row">
        {classes.map(({ id, name, taught }) => taught && button('people', `Assign to ${name}`, `classes/${id}/new`))}
        {button('clipboard', 'Make an assignment', 'new')}
        {button('box', 'Make a SCORM package', 'package/level')}
      </div>
      <small>Each takes a copy of the level as it is now. Later edits here do not change it.</small>
      {!level.stars && (
        <ShareNote>This level sets no stars, so any win earns full points. “Balance” proposes some.</ShareNote>
      )}
      {problem !== undefined && <ShareNote alarm>{problem}</ShareNote>}
    </Way>
  );
}
