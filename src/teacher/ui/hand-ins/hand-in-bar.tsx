import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../../../kit/widgets/icon';
import { PasteDialog } from '../../../kit/share/paste-dialog';
import type { HandInBox } from './hand-in-box';

/** Shown while files are held over the page. */
export function DropSign({ shown }: { shown: boolean }): JSX.Element | false {
  return (
    shown && (
      <div class="teach-drop" aria-hidden="true">
        <b>
          <Icon name="upload" /> Drop hand-ins to take them in
        </b>
      </div>
    )
  );
}

/** The ways to give hand-ins without a drag. They are a `fallback` where work comes by itself. */
export function HandInButtons({ box, fallback }: { box: HandInBox; fallback?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  const take = (files: File[]): void => void box.take(files.map((file) => ({ name: file.name, file })));
  return (
    <div class="teach-row teach-intake">
      <Icon name="upload" />
      {fallback ? (
        <p>If somebody’s work cannot get through, drop their hand-in file anywhere on this page.</p>
      ) : (
        <p>
          <b>Drop hand-ins anywhere on this page:</b> your LMS’s zip, a folder or single files.
        </p>
      )}
      <button type="button" class={fallback ? 'button' : 'button primary'} onClick={() => input.current?.click()}>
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
