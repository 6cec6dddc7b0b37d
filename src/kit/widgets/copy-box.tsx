import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from './icon';
import './copy-box.css';

interface CopyBoxProps {
  label: string;
  text: string;
  /** The button's words, such as "Copy the link". */
  action: string;
  rows?: number;
  primary?: boolean;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Text to take elsewhere. A frame has no clipboard by default, so the text is always there to select. */
export function CopyBox({ label, text, action, rows = 3, primary = true, children }: CopyBoxProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; words: string }>();

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, words: 'Copied.' });
    } catch {
      setOutcome({ text, words: 'It is selected. Press Ctrl+C, or ⌘C, to copy it.' });
    }
  }

  return (
    <div class="copy-box">
      <label>
        <b>{label}</b>
        <textarea ref={box} rows={rows} readOnly value={text} onFocus={() => box.current?.select()} />
      </label>
      <div>
        <button type="button" class={primary ? 'button primary' : 'button'} onClick={() => void copy()}>
          <Icon name="copy" /> {action}
        </button>
        {children}
        <p role="status">{outcome?.text === text && outcome.words}</p>
      </div>
    </div>
  );
}
