import type { JSX } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { tryDownload } from '../../kit/download';
import { takeFocus } from '../../kit/focus';
import { counted, listed } from '../../kit/format';
import { isSandboxed } from '../../kit/frame/framed';
import { Dialog } from '../../kit/widgets/dialog';
import { Icon } from '../../kit/widgets/icon';
import { handInFileName, handInText } from '../hand-in/hand-in-file';
import type { CardDialogProps } from './card-dialogs';
import { Note } from './pieces';
import { nameAndId } from './words';
import { digestOf, gapsIn, handInOf, type LevelWork } from './work';

function contentsOf({ title, attempts, estimates, answers }: LevelWork): string {
  const parts = [
    attempts.length === 0 ? 'no attempt' : counted(attempts.length, 'attempt'),
    attempts.length > 0 && estimates.done > 0 && counted(estimates.done, 'estimate'),
    answers.done > 0 && counted(answers.done, 'written answer'),
  ];
  return `${title}: ${listed(parts.filter((part) => part !== false))}`;
}

function look(first: boolean): { class: string; 'data-autofocus'?: true } {
  return first ? { class: 'button primary', 'data-autofocus': true } : { class: 'button' };
}

export function HandInDialog({ enrolment, levels, amend, onClose }: CardDialogProps): JSX.Element {
  const { assignment, student } = enrolment;
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<string>();
  const digest = digestOf(enrolment, levels);
  const [name, text] = useMemo(() => {
    const handIn = handInOf(enrolment, levels, Date.now());
    return [handInFileName(handIn), handInText(handIn)];
  }, [digest, assignment.revisedAt]);
  const sandboxed = isSandboxed();
  const gaps = gapsIn(assignment, levels);

  function made(message: string): void {
    setOutcome(message);
    // The hand-in is good even where this note of it cannot be kept.
    amend({ handedIn: { at: Date.now(), digest } }).catch(() => {});
  }

  function save(): void {
    tryDownload(name, text, 'text/plain');
    const message = `Look for ${name} in your downloads, and upload it. If it is not there, copy the text instead.`;
    // A blocked download must not count as a hand-in, or the page would close with no warning.
    if (sandboxed) setOutcome(message);
    else made(message);
  }

  const copied = (): void => made('Copied. Now paste all of it into your course site.');

  async function copy(): Promise<void> {
    takeFocus(box.current);
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      copied();
    } catch {
      setOutcome('The text is selected. Press Ctrl+C, or ⌘C on a Mac, to copy it.');
    }
  }

  const actions = (
    <>
      <p class="homework-outcome" role="status">
        {outcome}
      </p>
      <button type="button" {...look(sandboxed)} onClick={() => void copy()}>
        <Icon name="copy" /> Copy the text
      </button>
      <button type="button" {...look(!sandboxed)} onClick={save}>
        <Icon name="download" /> Download the file
      </button>
    </>
  );
  return (
    <Dialog title={`Hand in: ${assignment.title}`} wide onClose={onClose} actions={actions}>
      <Note tone="plain">
        <b>Nothing is sent from here.</b> Upload the file to your course site (the LMS), or paste the text there. You
        can hand in again later.{sandboxed && ' The page around the game may block downloads, so copy the text.'}
      </Note>
      <div class="homework-hand-in">
        <div>
          <h3>What is in it</h3>
          <ul>
            <li>From {[nameAndId(student), student.email].filter(Boolean).join(', ')}</li>
            {levels.map((level) => (
              <li key={level.id}>{contentsOf(level)}</li>
            ))}
          </ul>
          {gaps.map((gap) => (
            <Note key={gap} tone="warning">
              {gap}
            </Note>
          ))}
          {Date.now() > assignment.due && <Note tone="warning">The due date has passed.</Note>}
        </div>
        <div>
          <label for={id}>The same as text</label>
          <textarea
            id={id}
            ref={box}
            readOnly
            wrap="off"
            value={text}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onCopy={(event) => {
              // A part of it is of no use.
              event.clipboardData?.setData('text/plain', text);
              event.preventDefault();
              copied();
            }}
          />
        </div>
      </div>
    </Dialog>
  );
}
