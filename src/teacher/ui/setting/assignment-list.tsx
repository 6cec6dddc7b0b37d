import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../../kit/decode-text';
import { messageOf } from '../../../kit/message-of';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import { Confirm } from '../../../kit/widgets/confirm';
import type { Assignment } from '../../assignment/assignment';
import { ASSIGNMENT_LIMITS, readAssignment } from '../../assignment/assignment-file';
import type { SchoolPorts } from '../../ports';
import { Bullets, Frame, Note, Problems } from '../frame';
import { useArrivals, useLoaded } from '../hooks';
import { PasteDialog } from '../../../kit/share/paste-dialog';
import { assignmentDrawer, deleteAssignment, draftDrawer } from '../store/cabinet';
import { useDrop } from '../use-drop';
import { keptHere } from '../words';
import { consequencesOf } from './consequences';
import { Entry, FirstSteps } from './list-entries';
import { MoreWays } from './more-ways';

export function AssignmentList({ ports }: { ports: SchoolPorts }): JSX.Element {
  const { shelf, navigation, school } = ports;
  const drawer = assignmentDrawer(shelf);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<Assignment>();
  const [revision, setRevision] = useState<{ offered: Assignment; consequences: string[] }>();
  const [pasting, setPasting] = useState(false);
  const [problem, setProblem] = useState<string>();
  const arrivals = useArrivals(ports.arrivals$);
  const { value, failure } = useLoaded(
    () => Promise.all([drawer.all(), draftDrawer(shelf).all()]),
    [deletions, arrivals],
  );
  const [stored, drafts] = value ?? [];
  const assignments = [...(stored?.papers.values() ?? [])].sort((a, b) => b.due - a.due);

  async function adopt(assignment: Assignment): Promise<void> {
    await drawer.put([[assignment.id, assignment]]);
    navigation.go(`/teacher/${assignment.id}`);
  }

  async function open(text: string): Promise<void> {
    const offered = readAssignment(text);
    const known = await drawer.get(offered.id);
    if (known && known.revisedAt >= offered.revisedAt) return navigation.go(`/teacher/${known.id}`);
    const consequences = known ? consequencesOf(known, offered) : [];
    if (consequences.length > 0) setRevision({ offered, consequences });
    else await adopt(offered);
  }

  function openFile(file: File): void {
    file
      // Enough to be over the limit, even at two bytes to a character.
      .slice(0, 2 * ASSIGNMENT_LIMITS.fileBytes + 4)
      .arrayBuffer()
      .then((bytes) => open(decodeText(new Uint8Array(bytes))))
      .catch((error: unknown) => setProblem(`${file.name}: ${messageOf(error)}`));
  }

  useDrop((dropped) => {
    const file = dropped.length === 1 ? dropped[0].file : undefined;
    if (file && !/\.zip$/i.test(file.name)) openFile(file);
    else setProblem('To take in hand-ins, open their assignment first, and drop them there.');
  });

  function remove({ id }: Assignment): void {
    deleteAssignment(shelf, id).then(
      () => setDeletions(deletions + 1),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }

  const classes = (
    <a class="bar-button wordy" href="#/teacher/classes">
      <Icon name="people" /> Classes
    </a>
  );
  return (
    <Frame title="Assignments" caption="For teachers" back={['/', 'Main menu']} actions={classes}>
      <div class="teach-row">
        <a class="button primary" href="#/teacher/new">
          <Icon name="plus" /> New assignment
        </a>
        <p class="teach-hint teach-figure">To mark one that was made elsewhere:</p>
        <FileButton class="button" accept=".json,.txt" onFile={openFile}>
          <Icon name="file" /> Open its file
        </FileButton>
        <button type="button" class="button" onClick={() => setPasting(true)}>
          <Icon name="copy" /> Paste its link
        </button>
      </div>
      <Problems of={[failure, problem, ...(stored?.problems ?? [])]} />
      {[...(drafts?.papers ?? [])].map(([name, { title }]) => (
        <Note key={name} tone="warning">
          Not saved yet: <a href={`#/teacher/${name}`}>carry on with {title.trim() ? `“${title}”` : 'your draft'}</a>.
        </Note>
      ))}
      {stored && assignments.length === 0 ? (
        <FirstSteps />
      ) : (
        <ul class="teach-stack">
          {assignments.map((assignment) => (
            <Entry key={assignment.id} assignment={assignment} onDelete={() => setDoomed(assignment)} />
          ))}
        </ul>
      )}
      <MoreWays school={school !== undefined} />
      <p class="teach-hint">{keptHere(ports)}</p>
      {pasting && (
        <PasteDialog
          title="Open an assignment"
          label="Its link"
          action="Open"
          onText={open}
          onClose={() => setPasting(false)}
        >
          <p>Paste the link that you gave to students. Hand-ins and marks stay on the PC where they were taken in.</p>
        </PasteDialog>
      )}
      {revision && (
        <Confirm
          title="Replace your copy with this later one?"
          action="Replace it"
          onConfirm={() => void adopt(revision.offered).catch((error: unknown) => setProblem(messageOf(error)))}
          onClose={() => setRevision(undefined)}
        >
          <Bullets of={revision.consequences} />
        </Confirm>
      )}
      {doomed && (
        <Confirm
          title={`Delete “${doomed.title}”?`}
          action="Delete it"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>Its hand-ins, your marks and the class list go from this PC too. This cannot be undone.</p>
          {school?.account$.value && <p>A class that it was posted to keeps its own copy, with its work and marks.</p>}
        </Confirm>
      )}
    </Frame>
  );
}
