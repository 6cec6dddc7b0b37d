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

function contentsOf({ title, attempts, away, estimates, answers }: LevelWork): string {
  const parts = [
    attempts.length === 0 ? `no attempt${away > 0 ? ' on this PC' : ''}` : counted(attempts.length, 'attempt'),
    attempts.length > 0 && estimates.done > 0 && counted(estimates.done, 'estimate'),
    answers.done > 0 && counted(answers.done, 'written answer'),
  ];
  return `${title}: ${listed(parts.filter((part) => part !== false))}`;
}

function look(first: boolean): { class: string; 'data-autofocus'?: true } {
  return first ? { class: 'button primary', 'data-autofocus': true } : { class: 'button' };
}

function Fetching(): JSX.Element {
  return (
    <p>
      Hand in from the PC where you played. Or bring that work here: on the main menu there, open <b>Records</b> and
      keep a copy, then open it in <a href="#/records">Records</a> here.
    </p>
  );
}

/** In place of a file that would hold nothing. */
function AllElsewhere({ enrolment: { assignment }, levels, onClose }: CardDialogProps): JSX.Element {
  const done = (
    <button type="button" {...look(true)} onClick={onClose}>
      Done
    </button>
  );
  return (
    <Dialog title={`Hand in: ${assignment.title}`} onClose={onClose} actions={done}>
      <Note tone="warning">
        <b>Your attempts are on another PC</b>, so there is nothing to hand in from this one.
        {levels.some(({ inLms }) => inLms) && ' Your course site keeps the score that it has.'}
      </Note>
      <Fetching />
    </Dialog>
  );
}

export function HandInDialog(props: CardDialogProps): JSX.Element {
  const { levels } = props;
  const empty = levels.every(({ attempts, running }) => attempts.length === 0 && !running);
  return empty && levels.some(({ away }) => away > 0) ? <AllElsewhere {...props} /> : <FileDialog {...props} />;
}

function FileDialog({ enrolment, levels, amend, onClose }: CardDialogProps): JSX.Element {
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
        {levels.some(({ inLms }) => inLms) ? (
          <>
            <b>Your course site gets your score by itself, but not this file.</b> If your teacher collects hand-ins,
            upload it or paste the text where they ask.
          </>
        ) : (
          <>
            <b>Nothing is sent from here.</b> Upload the file to your course site (the LMS), or paste the text there.
          </>
        )}{' '}
        You can hand in again later.{sandboxed && ' The page around the game may block downloads, so copy the text.'}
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
          {levels.some(({ away }) => away > 0) && <Fetching />}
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
