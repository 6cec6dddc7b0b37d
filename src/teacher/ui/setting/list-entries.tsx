import type { JSX } from 'preact';
import { listed } from '../../../kit/format';
import type { Assignment } from '../../assignment/assignment';
import { when } from '../../student/due';
import { fromNow } from '../../student/words';
import { termsLine } from '../words';

const STEPS = [
  ['Set it', 'Choose levels, a due date and the points. Students get a link, and need no account.'],
  ['Collect it', 'They hand in one small file through your LMS. Drop its zip here, and every run is played again.'],
  ['Grade it', 'Mark the written answers, and get your gradebook’s export back with one column filled.'],
];

export function Entry({ assignment, onDelete }: { assignment: Assignment; onDelete: () => void }): JSX.Element {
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

export function Steps({ of }: { of: string[][] }): JSX.Element {
  return (
    <ol class="teach-columns teach-steps">
      {of.map(([title, text]) => (
        <li key={title} class="teach-card">
          <h2>{title}</h2>
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}

/** Stands in for an empty list. */
export function FirstSteps(): JSX.Element {
  return <Steps of={STEPS} />;
}
