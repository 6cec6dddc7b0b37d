import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../kit/format';
import { messageOf } from '../../kit/message-of';
import { FileButton } from '../../kit/widgets/file-button';
import { Icon } from '../../kit/widgets/icon';
import { readGradebook } from '../../lms/gradebook/gradebook';
import { MOST_BYTES } from '../../lms/gradebook/text-file';
import { GradebookFiller, type PanelGrade } from './gradebook-panel.filler';
import { beginFilling, type Filling } from './gradebook-panel.filling';
import './gradebook-panel.css';

export interface GradebookPanelProps {
  grades: PanelGrade[];
  /** The most that a score can be. */
  outOf: number;
  /** `undefined` until an export is read. */
  filling: Filling | undefined;
  onFilling: (filling: Filling) => void;
}

/** The LMS's own export goes in, and comes back with one column filled. */
export function GradebookPanel({ grades, outOf, filling, onFilling }: GradebookPanelProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const [hovering, setHovering] = useState(false);

  const open = async (file: File): Promise<void> => {
    try {
      const gradebook = readGradebook(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()));
      onFilling(beginFilling(file.name, gradebook));
      setFault(undefined);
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
      <div class={filling ? 'gradebook-drop loaded' : 'gradebook-drop'}>
        <Icon name="table" />
        {filling ? (
          <p>
            <strong>{filling.fileName}</strong>
            {filling.gradebook.shape.lms && `Looks like ${filling.gradebook.shape.lms}. `}
            {counted(filling.gradebook.students.length, 'student')}.
          </p>
        ) : (
          <p>
            <strong>Drop your gradebook’s export here</strong>
            Add a grade item named Shopfloor in Canvas, Moodle, Blackboard or Brightspace, and export the gradebook as
            text. It comes back with that column filled, ready to import.
          </p>
        )}
        <FileButton class="button" accept=".csv,.tsv,.txt,.xls,.xlsx,.ods" onFile={(file) => void open(file)}>
          <Icon name="upload" /> {filling ? 'Choose another export' : 'Choose the export'}
        </FileButton>
      </div>
      {fault && (
        <p class="gradebook-note fault" role="alert">
          <Icon name="warning" /> {fault}
        </p>
      )}
      {filling && <GradebookFiller filling={filling} grades={grades} outOf={outOf} onChange={onFilling} />}
    </section>
  );
}
