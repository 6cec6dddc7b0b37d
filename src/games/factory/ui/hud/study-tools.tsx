/** What helps the player to think: the data sheet, the lab and the hints. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { HintCard } from '../course/hint-card';
import { useDesk } from '../desk';
import { LabButton } from './lab-button';

export function StudyTools({ onDataSheet }: { onDataSheet: () => void }): JSX.Element {
  const { plant, phase, ports } = useDesk();
  const hints = plant.level.lesson?.hints ?? [];
  const [hinting, setHinting] = useState(false);
  const [shown, setShown] = useState(0);
  const hintButton = useRef<HTMLButtonElement>(null);

  function close(): void {
    setHinting(false);
    hintButton.current?.focus();
  }

  return (
    <>
      <div class="study-tools" role="group" aria-label="Study tools">
        <button type="button" onClick={onDataSheet}>
          <Icon name="table" /> Data sheet
        </button>
        {phase !== 'ended' && ports.homework.labOpen() && <LabButton class="" />}
        {hints.length > 0 && (
          <button ref={hintButton} type="button" aria-expanded={hinting} onClick={() => setHinting(!hinting)}>
            <Icon name="bulb" /> Hint
          </button>
        )}
      </div>
      {hinting && <HintCard hints={hints} shown={shown} onShow={setShown} onClose={close} />}
    </>
  );
}
