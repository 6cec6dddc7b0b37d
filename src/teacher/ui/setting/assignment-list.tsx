import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../../kit/decode-text';
import { listed } from '../../../kit/format';
import { messageOf } from '../../../kit/message-of';
import { FileButton } from '../../../kit/widgets/file-button';
import { Icon } from '../../../kit/widgets/icon';
import type { Assignment } from '../../assignment/assignment';
import { ASSIGNMENT_LIMITS, readAssignment } from '../../assignment/assignment-file';
import type { SchoolPorts } from '../../ports';
import { when } from '../../student/due';
import { fromNow } from '../../student/words';
import { Confirm, Frame, Note, Problems } from '../frame';
import { useLoaded } from '../hooks';
import { PasteDialog } from '../paste-dialog';
import { assignmentDrawer, deleteAssignment, draftDrawer } from '../store/cabinet';
import { useDrop } from '../use-drop';
import { keptHere, termsLine } from '../words';

const STEPS = [
  ['Set it', 'Choose levels, a due date and the points. Students get a link, and need no account.'],
  ['Collect it', 'They hand in one small file through your LMS. Drop its zip here, and every run is played again.'],
  ['Grade it', 'Mark the written answers, and get your gradebook’s export back with one column filled.'],
];

function Entry({ assignment, onDelete }: { assignment: Assignment; onDelete: () => void }): JSX.Element {
  const { id, title, levels, due } = assignment;
  return (
    <li class="teach-card teach-row">
      <div>
        <h2>
          <a href={`#/teacher/${id}`}>{title}</a>
        </h2>
        <p>{listed(levels.map((level) => level.title))}</p>
        <p class="teach-hint">
          Due {when(due)}, {fromNow(due, Date.now())} · {termsLine(assignment)}
        </p>
      </div>
      <a class="button small" href={`#/teacher/edit/${id}`} aria-label={`Edit ${title}`}>
        Edit
      </a>
      <a class="button small" href={`#/teacher/copy/${id}`} aria-label={`Copy ${title}`}>
        Copy
      </a>
      <button type="button" class="button small" aria-label={`Delete ${title}`} onClick={onDelete}>
        Delete
      </button>
    </li>
  );
}

export function AssignmentList({ ports: { shelf, navigation, factory } }: { ports: SchoolPorts }): JSX.Element {
  const drawer = assignmentDrawer(shelf);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<Assignment>();
  const [pasting, setPasting] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { value, failure } = useLoaded(() => Promise.all([drawer.all(), draftDrawer(shelf).all()]), [deletions]);
  const [stored, drafts] = value ?? [];
  const assignments = [...(stored?.papers.values() ?? [])].sort((a, b) => b.due - a.due);

  async function open(text: string): Promise<void> {
    const offered = readAssignment(text);
    const known = await drawer.get(offered.id);
    if (!known || known.revisedAt < offered.revisedAt) await drawer.put([[offered.id, offered]]);
    navigation.go(`/teacher/${offered.id}`);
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

  return (
    <Frame title="Assignments" caption="For teachers" back={['/', 'Main menu']}>
      <div class="teach-row">
        <a class="button primary" href="#/teacher/new">
          <Icon name="plus" /> New assignment
        </a>
        <p class="teach-hint teach-figure">Set one on another PC?</p>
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
        <ol class="teach-columns teach-steps">
          {STEPS.map(([title, text]) => (
            <li key={title} class="teach-card">
              <h2>{title}</h2>
              <p>{text}</p>
            </li>
          ))}
        </ol>
      ) : (
        <ul class="teach-stack">
          {assignments.map((assignment) => (
            <Entry key={assignment.id} assignment={assignment} onDelete={() => setDoomed(assignment)} />
          ))}
        </ul>
      )}
      <p class="teach-hint">{keptHere(factory.durable)}</p>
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
      {doomed && (
        <Confirm
          title={`Delete “${doomed.title}”?`}
          action="Delete it"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>Its hand-ins, your marks and the class list go from this PC too. This cannot be undone.</p>
        </Confirm>
      )}
    </Frame>
  );
}
