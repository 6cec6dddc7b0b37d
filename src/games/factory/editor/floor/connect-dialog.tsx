import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../kit/format';
import { Dialog } from '../../../../kit/widgets/dialog';
import { partsCalled } from '../../model/format/names';
import type { Draft } from '../draft/draft';
import { partsToCarry } from '../references/connect';
import { nameOf } from '../references/names';

export interface ConnectDialogProps {
  draft: Draft;
  from: number;
  /** Known after a drag. */
  to?: number;
  onCarry: (to: number, part: string | undefined) => void;
  onClose: () => void;
}

export function partChoices(draft: Draft, from: number, to: number): string[] {
  return partsToCarry(draft, draft.stations[from].id, draft.stations[to].id);
}

/** Asks where to, and then what, leaving out a question that has only one answer. */
export function ConnectDialog({ draft, from, to: dropped, onCarry, onClose }: ConnectDialogProps): JSX.Element {
  const [to, setTo] = useState(dropped);
  const name = (index: number): string => nameOf(draft, { list: 'stations', index });

  function goTo(index: number): void {
    if (partChoices(draft, from, index).length > 1) setTo(index);
    else onCarry(index, undefined);
  }

  const choices: [label: string, choose: () => void][] =
    to === undefined
      ? draft.stations.flatMap((_, index) => (index === from ? [] : [[name(index), () => goTo(index)]]))
      : partChoices(draft, from, to).map((part) => [capitalised(partsCalled(draft, part)), () => onCarry(to, part)]);
  const title =
    to === undefined ? `Carry parts from ${name(from)} to…` : `What goes from ${name(from)} to ${name(to)}?`;
  return (
    <Dialog key={title} title={title} onClose={onClose}>
      {choices.length === 0 && <p>There is nowhere to carry them yet. Add another station first.</p>}
      <div class="run-menu">
        {choices.map(([label, choose], index) => (
          <button key={index} type="button" class="button" data-autofocus={index === 0 || undefined} onClick={choose}>
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
