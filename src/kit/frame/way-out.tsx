/** What stands in for a download or for printing, which a frame may block without a word. */
import { render, type ComponentChildren, type JSX } from 'preact';
import { decodeText } from '../decode-text';
import { CopyBox } from '../widgets/copy-box';
import { Dialog } from '../widgets/dialog';
import { Icon } from '../widgets/icon';
import { addressOf, isSandboxed } from './framed';
import './way-out.css';

type Content = string | Uint8Array;

let dismiss: (() => void) | undefined;

/** Shows one thing at a time, until it is closed or the route changes. */
function show(parent: Element, view: (close: () => void) => JSX.Element): void {
  dismiss?.();
  const host = parent.appendChild(document.createElement('div'));
  const close = (): void => {
    window.removeEventListener('hashchange', close);
    render(null, host);
    host.remove();
    dismiss = undefined;
  };
  dismiss = close;
  window.addEventListener('hashchange', close);
  render(view(close), host);
}

function showDialog(title: string, body: ComponentChildren): void {
  show(document.body, (close) => (
    <Dialog wide title={title} onClose={close}>
      {body}
    </Dialog>
  ));
}

function showFile(name: string, content: Content): void {
  const blocked = 'The page around the game may block downloads.';
  if (name.endsWith('.zip')) {
    return showDialog(
      `If ${name} did not arrive`,
      <>
        <p>{blocked} Paste this address into a new tab, and make the file there.</p>
        <CopyBox label="Address" action="Copy the address" rows={2} text={addressOf(location.hash)} />
      </>,
    );
  }
  const text = typeof content === 'string' ? content : decodeText(content);
  showDialog(
    `If ${name} did not arrive`,
    <>
      <p>{blocked} Copy the file’s text, paste it into Notepad or another plain editor, and save it under that name.</p>
      <CopyBox label="The file as text" action="Copy the text" rows={8} text={text} />
    </>,
  );
}

/** After a download in a frame. Where it has probably arrived, a note takes the dialog's place. */
export function offerFile(name: string, content: Content): void {
  if (isSandboxed()) return showFile(name, content);
  const asker = document.activeElement;
  // Tab cannot leave a dialog, so the note must be inside it.
  show(asker?.closest('[role=dialog]') ?? document.body, (close) => {
    const leave = (next: () => void) => (): void => {
      if (asker instanceof HTMLElement) asker.focus({ preventScroll: true });
      next();
    };
    return (
      <div class="way-out-note" role="status">
        <span>Look for {name} in your downloads.</span>
        <button type="button" class="button small" onClick={leave(() => showFile(name, content))}>
          It is not there
        </button>
        <button type="button" class="button small" aria-label="Dismiss" onClick={leave(close)}>
          <Icon name="close" />
        </button>
      </div>
    );
  });
}

/** Only what is laid out has line breaks and tabs, so a copy is laid out for a moment, as it would be for paper. */
function printedText(sheet: HTMLElement): string {
  const copy = sheet.cloneNode(true) as HTMLElement;
  for (const left of copy.querySelectorAll('.no-print, .button')) left.remove();
  for (const part of [copy, ...copy.querySelectorAll('.print-only')]) part.classList.remove('print-only');
  document.body.append(copy);
  const text = copy.innerText;
  copy.remove();
  return text.replaceAll(/\n{3,}/g, '\n\n').trim();
}

/** After a frame has refused to print. */
export function offerSheet(sheet: HTMLElement, title: string): void {
  showDialog(
    'Printing is blocked here',
    <>
      <p>
        The page around the game does not allow it. Copy the text into a document and print that, or play in a tab of
        its own, where charts print too.
      </p>
      <CopyBox label={title} action="Copy the text" rows={8} text={printedText(sheet)} />
    </>,
  );
}
