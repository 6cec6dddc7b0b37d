import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import { readGradebook } from '../../../lms/gradebook/gradebook';
import { readRoster, rosterOf, type RosterEntry } from '../../../lms/gradebook/roster';
import { MOST_BYTES } from '../../../lms/gradebook/text-file';
import { Problems } from '../frame';
import { PasteDialog } from '../../../kit/share/paste-dialog';

export interface RosterDialogProps {
  /** Of the present list. */
  size: number;
  onRoster: (roster: RosterEntry[]) => void;
  onClose: () => void;
}

export function RosterDialog({ size, onRoster, onClose }: RosterDialogProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const use = (roster: RosterEntry[]): void => {
    onRoster(roster);
    onClose();
  };
  function takeText(text: string): void {
    const roster = readRoster(text);
    if (roster.length === 0) throw new Error('There is no student in that. Give an id or an email on each line.');
    onRoster(roster);
  }
  function takeExport(file: File): void {
    file
      .slice(0, MOST_BYTES + 1)
      .arrayBuffer()
      .then((bytes) => use(rosterOf(readGradebook(new Uint8Array(bytes)))))
      .catch((error: unknown) => setProblem(`${file.name}: ${messageOf(error)}`));
  }
  const actions = (
    <>
      {size > 0 && (
        <button type="button" class="button" onClick={() => use([])}>
          Forget the list
        </button>
      )}
      <FileButton class="button" accept=".csv,.tsv,.txt,.xls" onFile={takeExport}>
        <Icon name="file" /> Use a gradebook export
      </FileButton>
    </>
  );
  return (
    <PasteDialog
      title="Class list"
      label="A student to a line"
      action="Use this list"
      {...{ actions, onClose }}
      onText={takeText}
    >
      <p>
        With a list, the grid shows who is missing. Each line needs an id, a username or an email, and may have a name.
        {size > 0 && ` A new one replaces the present list of ${counted(size, 'student')}.`}
      </p>
      <Problems of={[problem]} />
    </PasteDialog>
  );
}
