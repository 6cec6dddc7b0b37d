import type { JSX } from 'preact';
import { useDesk } from '../desk';
import { attemptName } from './open-homework';

export interface SetupNoteProps {
  attemptNumber: number;
  /** Missing where no estimates are asked. */
  onEstimate: (() => void) | undefined;
}

/** A line above Start, about homework and estimates. */
export function SetupNote({ attemptNumber, onEstimate }: SetupNoteProps): JSX.Element | null {
  const { entry, session } = useDesk();
  const { homework } = entry;
  if (!homework && !onEstimate) return null;
  const given = session.estimates.some(({ value }) => value !== null);
  return (
    <p class="setup-note">
      {homework ? <b>{attemptName(homework, attemptNumber)}.</b> : 'Optional:'}{' '}
      {homework?.planOnly && 'Only this opening plan is graded. '}
      {onEstimate && (
        <button type="button" class="link" onClick={onEstimate}>
          {given ? 'Change your estimates' : 'Work it out first'}
        </button>
      )}
    </p>
  );
}
