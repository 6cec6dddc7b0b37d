import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import { Bullets, Note } from '../frame';
import { useLatest } from '../hooks';
import type { HandInBox } from './hand-in-box';
import { skippedId, type Receipt } from './receipt';

/** Skipped files that are named unasked, just after a drop. */
const MOST_UNFOLDED = 5;

function takenLine({ taken, repeats }: Receipt): string {
  if (taken === 0) return '';
  const parts = `: ${counted(taken - repeats, 'new student')} and ${counted(repeats, 'repeat')}`;
  return `Took in ${counted(taken, 'hand-in')}${repeats > 0 ? parts : ''}. `;
}

export function HandInNews({ box }: { box: HandInBox }): JSX.Element {
  const receipt = useLatest(box.receipt$) ?? box.receipt$.value;
  const { reading, taken, skipped, warnings } = receipt;
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (reading > 0) return () => setOpen(box.receipt$.value.skipped.length <= MOST_UNFOLDED);
    return undefined;
  }, [reading > 0]);
  const note = taken + skipped.length + warnings.length > 0 && (
    <Note tone={skipped.length + warnings.length > 0 ? 'warning' : 'good'}>
      <div class="teach-row">
        <p>
          <b>
            {takenLine(receipt)}
            {skipped.length > 0 && `Skipped ${counted(skipped.length, 'file')}.`}
          </b>
        </p>
        {skipped.length > 0 && (
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? 'Fold the list' : 'Show the list'}
          </button>
        )}
        <button type="button" class="link" onClick={() => box.clearReceipt()}>
          {skipped.length > 0 ? 'Clear the list' : 'Dismiss'}
        </button>
      </div>
      {open && skipped.length > 0 && (
        <ul class="teach-list">
          {skipped.map((line) => (
            <li key={skippedId(line)}>
              <b>{line.file}</b>: {line.why}
            </li>
          ))}
        </ul>
      )}
      {warnings.length > 0 && <Bullets of={warnings} />}
    </Note>
  );
  return (
    <div class="teach-live" role="status">
      {reading > 0 ? (
        <label class="teach-progress">
          Reading the files… <progress />
        </label>
      ) : (
        note
      )}
    </div>
  );
}
