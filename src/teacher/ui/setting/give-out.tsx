import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { download } from '../../../kit/download';
import { figure } from '../../../kit/format';
import { Icon } from '../../../kit/widgets/icon';
import type { Assignment } from '../../assignment/assignment';
import { assignmentText } from '../../assignment/assignment-file';
import { attemptsNote, basisNote, closedNote, pointsNote } from '../../student/words';
import { Bullets, Card, Note } from '../frame';
import { fileStem } from '../words';
import { GettingTheGame } from './getting-the-game';
import { linkTo } from './link';

export function GiveOut({ assignment }: { assignment: Assignment }): JSX.Element {
  const { url, local, long } = useMemo(() => linkTo(assignment, location.href), [assignment]);
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState('');
  const terms = [
    basisNote(assignment),
    pointsNote(assignment),
    `Attempts: ${attemptsNote(assignment)}`,
    closedNote(assignment),
  ];

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setOutcome('Copied.');
    } catch {
      setOutcome('It is selected. Press Ctrl+C, or ⌘C, to copy it.');
    }
  }

  const save = (): void =>
    download(`${fileStem(assignment)}.assignment.json`, assignmentText(assignment), 'application/json');

  return (
    <>
      <Card title="Give it to your students">
        <p>
          Make an assignment in your LMS that takes a file or text, and put the link or the file in its description.
          Students type their name and student id. Tell them which id your gradebook has, such as the student number.
        </p>
        {local && (
          <Note tone="warning">
            Shopfloor is running from this PC, so a click on this link will not work on another. See below for how
            students get the game.
          </Note>
        )}
        {long && (
          <Note tone="warning">
            At {figure(url.length)} characters, this link may be cut off by an LMS or by email. Give out the file.
          </Note>
        )}
        <label class="teach-field">
          <b>Link for students</b>
          <textarea ref={box} class="teach-link" rows={4} readOnly value={url} onFocus={() => box.current?.select()} />
        </label>
        <div class="teach-row">
          <button type="button" class={long ? 'button' : 'button primary'} onClick={() => void copy()}>
            <Icon name="copy" /> Copy the link
          </button>
          <button type="button" class={long ? 'button primary' : 'button'} onClick={save}>
            <Icon name="download" /> Save as a file
          </button>
          <p role="status">{outcome}</p>
        </div>
        <p class="teach-hint">
          Either one also opens this assignment for you on another PC. After an edit, give out the new one.
        </p>
      </Card>
      <GettingTheGame local={local} />
      <Card title="What they are told">
        <Bullets of={terms} />
      </Card>
    </>
  );
}
