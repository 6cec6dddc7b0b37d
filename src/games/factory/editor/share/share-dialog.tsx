import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GamePorts } from '../../../../kit/ports';
import { FaultList } from '../../../../kit/reading/faults-dialog';
import { ShareNote } from '../../../../kit/share/share-note';
import { SharingDialog } from '../../../../kit/share/sharing-dialog';
import { useValue } from '../../../../kit/use-value';
import { readLevel } from '../../model/format/read';
import type { DrawingBoard } from '../draft/board';
import { textOf } from '../draft/draft';
import { ForTeachers } from './for-teachers';

export interface ShareDialogProps {
  board: DrawingBoard;
  ports: GamePorts;
  onClose: () => void;
}

export function ShareDialog({ board, ports, onClose }: ShareDialogProps): JSX.Element {
  const draft = useValue(board.draft$);
  const problems = useValue(board.problems$);
  const level = useMemo(() => ({ title: draft.title, text: textOf(draft), compact: JSON.stringify(draft) }), [draft]);
  const reading = useMemo(() => readLevel(level.compact), [level]);
  if (reading.ok) {
    const doubt = problems.at(0);
    const caution = doubt && `${doubt.message}${problems.length > 1 ? ' The Problems tab has more.' : ''}`;
    return (
      <SharingDialog
        {...{ level, ports, onClose, caution }}
        more={(classes) =>
          !ports.sharing.packaged && <ForTeachers level={reading.value} text={level.compact} {...{ classes, ports }} />
        }
      />
    );
  }
  // The editor's own words are plainer than the file's, but are found a moment later.
  const faults = problems.flatMap(({ severity, message }) => (severity === 'fault' ? [{ place: '', message }] : []));
  const unfinished = (
    <>
      <ShareNote>Nobody could play this level yet. Mend what the Problems tab lists, then share it.</ShareNote>
      <FaultList faults={faults.length > 0 ? faults : reading.faults} />
    </>
  );
  return <SharingDialog {...{ level, ports, onClose, unfinished }} />;
}
