import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import { Note } from '../frame';
import { useLatest } from '../hooks';
import { PasteDialog } from '../paste-dialog';
import type { HandInBox, Receipt } from './hand-in-box';

/** Skipped files that are named without being asked for. */
const MOST_SHOWN = 5;

function ReceiptNote({ receipt, onClear }: { receipt: Receipt; onClear: () => void }): JSX.Element {
  const { taken, skipped, warnings } = receipt;
  const [whole, setWhole] = useState(false);
  const shown = whole ? skipped : skipped.slice(0, MOST_SHOWN);
  return (
    <Note tone={skipped.length + warnings.length > 0 ? 'warning' : 'good'}>
      <div class="teach-row">
        <p>
          <b>
            {taken + skipped.length > 0 && `Took in ${counted(taken, 'hand-in')}. `}
            {skipped.length > 0 && `Skipped ${counted(skipped.length, 'file')}:`}
          </b>
        </p>
        <button type="button" class="link" onClick={onClear}>
          Dismiss
        </button>
      </div>
      <ul class="teach-list">
        {shown.map(({ file, why }) => (
          <li key={file + why}>
            <b>{file}</b>: {why}
          </li>
        ))}
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      {shown.length < skipped.length && (
        <button type="button" class="link" onClick={() => setWhole(true)}>
          Name all {figure(skipped.length)}
        </button>
      )}
    </Note>
  );
}

/** The ways to give hand-ins without a drag. */
export function HandInButtons({ box }: { box: HandInBox }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  const take = (files: File[]): void => void box.take(files.map((file) => ({ name: file.name, file })));
  return (
    <div class="teach-row teach-intake">
      <Icon name="upload" />
      <p>
        <b>Drop hand-ins anywhere on this page:</b> your LMS’s zip, a folder or single files.
      </p>
      <button type="button" class="button primary" onClick={() => input.current?.click()}>
        Choose hand-ins
      </button>
      <button type="button" class="button" onClick={() => setPasting(true)}>
        Paste text
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) take([...currentTarget.files]);
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
        }}
      />
      {pasting && (
        <PasteDialog
          title="Paste hand-ins"
          label="Their text"
          action="Take in"
          onText={(text) => take([new File([text], 'Pasted text')])}
          onClose={() => setPasting(false)}
        >
          <p>One or several, each from its BEGIN line to its END line. Any text around them does no harm.</p>
        </PasteDialog>
      )}
    </div>
  );
}

export function HandInNews({ box }: { box: HandInBox }): JSX.Element {
  const receipt = useLatest(box.receipt$) ?? box.receipt$.value;
  const { reading, taken, skipped, warnings } = receipt;
  return (
    <div class="teach-live" role="status">
      {reading > 0 ? (
        <label class="teach-progress">
          Reading the files… <progress />
        </label>
      ) : (
        taken + skipped.length + warnings.length > 0 && (
          <ReceiptNote receipt={receipt} onClear={() => box.clearReceipt()} />
        )
      )}
    </div>
  );
}
