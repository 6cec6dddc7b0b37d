import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { FileButton } from '../../kit/widgets/file-button';
import { Icon } from '../../kit/widgets/icon';
import { readGradebook, type Gradebook } from '../../lms/gradebook/gradebook';
import { rosterOf, type RosterEntry } from '../../lms/gradebook/roster';
import { MOST_BYTES } from '../../lms/gradebook/text-file';
import { GradebookFiller, type PanelGrade } from './gradebook-panel.filler';
import './gradebook-panel.css';

export interface GradebookPanelProps {
  grades: PanelGrade[];
  /** The most that a score can be. */
  outOf: number;
  /** Called with the export's students, each time that they are read. */
  onRoster: (roster: RosterEntry[]) => void;
}

interface Export {
  name: string;
  gradebook: Gradebook;
  /** Counts the files read, so that each starts from its own defaults. */
  serial: number;
}

/** The LMS's own export goes in, and comes back with one column filled. */
export function GradebookPanel({ grades, outOf, onRoster }: GradebookPanelProps): JSX.Element {
  const [current, setCurrent] = useState<Export>();
  const [fault, setFault] = useState<string>();
  const [hovering, setHovering] = useState(false);

  const open = async (file: File): Promise<void> => {
    try {
      const gradebook = readGradebook(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()));
      setCurrent((last) => ({ name: file.name, gradebook, serial: (last?.serial ?? 0) + 1 }));
      setFault(undefined);
      onRoster(rosterOf(gradebook));
    } catch (error) {
      setFault(`${file.name}: ${messageOf(error)}`);
    }
  };

  // The page around takes dropped files for hand-ins.
  const keep = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    setHovering(event.type === 'dragenter' || event.type === 'dragover');
  };
  const drop = (event: DragEvent): void => {
    keep(event);
    const files = event.dataTransfer?.files ?? [];
    if (files.length === 1) void open(files[0]);
    if (files.length > 1) setFault(`${files.length} files were dropped here. Drop one: the gradebook’s export.`);
  };

  return (
    <section
      class={hovering ? 'gradebook hovering' : 'gradebook'}
      aria-label="Fill your gradebook"
      onDragEnter={keep}
      onDragOver={keep}
      onDragLeave={keep}
      onDrop={drop}
    >
      <div class={current ? 'gradebook-drop loaded' : 'gradebook-drop'}>
        <Icon name="table" />
        {current ? (
          <p>
            <strong>{current.name}</strong>
            {current.gradebook.shape.lms && `Looks like ${current.gradebook.shape.lms}. `}
            {counted(current.gradebook.students.length, 'student')}.
          </p>
        ) : (
          <p>
            <strong>Drop your gradebook’s export here</strong>
            Add a grade item named Shopfloor in Canvas, Moodle, Blackboard or Brightspace, and export the gradebook as
            text. It comes back with that column filled, ready to import.
          </p>
        )}
        <FileButton class="button" accept=".csv,.tsv,.txt,.xls,.xlsx,.ods" onFile={(file) => void open(file)}>
          <Icon name="upload" /> {current ? 'Choose another export' : 'Choose the export'}
        </FileButton>
      </div>
      {fault && (
        <p class="gradebook-note fault" role="alert">
          <Icon name="warning" /> {fault}
        </p>
      )}
      {current && (
        <GradebookFiller
          key={current.serial}
          fileName={current.name}
          gradebook={current.gradebook}
          grades={grades}
          outOf={outOf}
          onMatchColumn={(column) => onRoster(rosterOf(current.gradebook, column))}
        />
      )}
    </section>
  );
}
