/** What helps the player to think: the floor in words, the data sheet, the lab and the hints. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { useDesk } from '../desk';
import { TRIAL_KEY, homeOf } from '../routes';
import { keyed } from '../words';
import { LabButton } from './lab-button';

const HintCard = onDemand(async () => (await import('../course/hint-card')).HintCard);

export interface StudyToolsProps {
  textView: boolean;
  onTextView: () => void;
  onDataSheet: () => void;
}

export function StudyTools({ textView, onTextView, onDataSheet }: StudyToolsProps): JSX.Element {
  const { entry, plant, phase, ports } = useDesk();
  const home = homeOf(entry.key);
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
        {entry.key.startsWith(TRIAL_KEY) && (
          <button type="button" onClick={() => ports.navigation.go(home.route)}>
            <Icon name="back" /> {home.label}
          </button>
        )}
        <button
          type="button"
          aria-pressed={textView}
          title={keyed('Text view', ports.keys.label('text-view'))}
          onClick={onTextView}
        >
          <Icon name="text" /> Text view
        </button>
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
