import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { SharingDialog } from '../../../kit/share/sharing-dialog';
import type { SharingPorts } from '../../../kit/share/use-classes';
import { levelFaults } from '../model/faults';
import type { Level } from '../model/level';
import { levelText } from '../model/read';

export function Share({ level, ...props }: { level: Level; ports: SharingPorts; onClose: () => void }): JSX.Element {
  const fault = useMemo(() => levelFaults(level).at(0), [level]);
  return (
    <SharingDialog
      {...props}
      level={{ title: level.title, text: levelText(level, 2), compact: levelText(level) }}
      unfinished={fault && <p>Nobody can play this level yet. {fault.message}</p>}
    />
  );
}
