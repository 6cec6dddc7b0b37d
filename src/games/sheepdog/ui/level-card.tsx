/** The chosen level: its picture, and what can be done with it. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useAction } from '../../../kit/hooks';
import type { GamePorts } from '../../../kit/ports';
import { Confirm } from '../../../kit/widgets/confirm';
import { Icon } from '../../../kit/widgets/icon';
import { onDemand } from '../../../kit/widgets/on-demand';
import { levelFaults } from '../model/faults';
import { MOST, type Level } from '../model/level';
import { openRun } from '../model/run';
import { Camera } from '../scene/camera';
import type { Catalogue, Entry } from './catalogue';
import { PasturePicture } from './pasture-picture';
import { pastureWords, starWords } from './words';

const Share = onDemand(async () => (await import('./share')).Share);

export interface LevelCardProps {
  entry: Entry;
  catalogue: Catalogue;
  ports: GamePorts;
  onCopy: (level: Level) => void;
  onRemove: (entry: Entry) => void;
}

export function LevelCard({ entry, catalogue, ports, onCopy, onRemove }: LevelCardProps): JSX.Element {
  const { key, level, draft, imported } = entry;
  const { navigation, progress } = ports;
  const [dialog, setDialog] = useState<'share' | 'remove'>();
  const sight = useMemo(() => ({ level, run: openRun(level, 1), share: 0, camera: new Camera('whole') }), [level]);
  const fault = useMemo(() => levelFaults(level).at(0), [level]);
  const { problem, run } = useAction();
  const save = catalogue.saves.find((one) => one.level === key);
  const begun = save !== undefined && save.data.run.orders.length > 0;
  const close = (): void => setDialog(undefined);
  function play(): void {
    const go = (): void => navigation.go(`/sheepdog/play/${key}`);
    // An orphaned run is all that lists its level, so it is restarted in play.
    const orphaned = key.startsWith('file-') && !draft && !imported;
    if (save && !begun && !orphaned) run(() => progress.removeSave(key).then(go));
    else go();
  }
  const copy = { ...level, title: `${level.title.slice(0, MOST.title - 7)} (copy)` };
  return (
    <div class="sheepdog-card">
      <PasturePicture look={() => sight} label={pastureWords(level)} />
      <div class="arcade-stack">
        <h2>{level.title.trim() || 'Untitled'}</h2>
        <p>{fault ? `It is not finished. ${fault.message}` : `${level.hint ?? ''} ${starWords(level)}`}</p>
        {problem !== undefined && <p role="alert">{problem}</p>}
        <div class="arcade-row">
          {!fault && (
            <button type="button" class="button arcade-go" onClick={play}>
              <Icon name="play" /> {begun ? 'Continue' : 'Play'}
            </button>
          )}
          <button
            type="button"
            class={fault ? 'button arcade-go' : 'button'}
            onClick={() => (draft === undefined ? onCopy(copy) : navigation.go(`/sheepdog/design/${draft}`))}
          >
            {draft === undefined ? 'Edit a copy' : 'Edit'}
          </button>
          <button type="button" class="button" onClick={() => setDialog('share')}>
            Share
          </button>
          {(draft ?? imported) !== undefined && (
            <button type="button" class="button" onClick={() => setDialog('remove')}>
              {draft === undefined ? 'Remove' : 'Delete'}
            </button>
          )}
        </div>
      </div>
      {dialog === 'share' && <Share level={level} ports={ports} onClose={close} />}
      {dialog === 'remove' && (
        <Confirm
          title={`${draft === undefined ? 'Remove' : 'Delete'} “${level.title}”?`}
          action={draft === undefined ? 'Remove it' : 'Delete it'}
          onConfirm={() => onRemove(entry)}
          onClose={close}
        >
          <p>Only its file or its link can bring it back. Your scores are kept.</p>
        </Confirm>
      )}
    </div>
  );
}
