/** The last word before an attempt at homework is used. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HomeworkTerms } from '../../../../kit/ports';
import { Dialog } from '../../../../kit/widgets/dialog';
import { Icon } from '../../../../kit/widgets/icon';
import { useDesk } from '../desk';
import { useEstimateForm } from '../estimates/estimate-form';
import { SheetPane } from '../estimates/sheet-pane';
import { attemptName } from './open-homework';

export interface StartDialogProps {
  terms: HomeworkTerms;
  attemptNumber: number;
  asking: boolean;
  onStart: () => void;
  onClose: () => void;
}

export function StartDialog({ terms, attemptNumber, asking, onStart, onClose }: StartDialogProps): JSX.Element {
  const { session } = useDesk();
  const form = useEstimateForm(asking);
  const [warned, setWarned] = useState(false);
  const warning = warned && form.blank;

  function start(): void {
    if (!form.check()) return;
    if (form.blank && !warned) return setWarned(true);
    session.estimate(form.given);
    onStart();
  }

  const actions = (
    <>
      {warning && (
        <p class="note start-warning" role="alert">
          A blank earns no points, and cannot be filled in later.
        </p>
      )}
      <button type="button" class="button" data-autofocus={form.given.length === 0 || undefined} onClick={onClose}>
        Back to setup
      </button>
      {/* The second click of a double one must not answer the warning that the first has raised. */}
      <button type="button" class="button primary" onClick={({ detail }) => detail < 2 && start()}>
        <Icon name="play" /> {warning ? 'Start with a blank' : 'Start the attempt'}
      </button>
    </>
  );
  return (
    <Dialog title={attemptName(terms, attemptNumber)} wide={form.given.length > 0} onClose={onClose} actions={actions}>
      <ul class="start-terms">
        <li>
          This is the homework of <b>{terms.student}</b>.
        </li>
        <li>
          {terms.attemptLimit !== null && 'Starting uses the attempt. '}You can pause or leave, but not restart.
          {terms.forClass && terms.attemptLimit !== null && ' Finishing it on two PCs can use two attempts.'}
        </li>
        {terms.notes().map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {form.given.length > 0 && (
        <>
          <p class="estimates-lead">
            <b>Work it out first.</b> This earns points, and is asked only once. The data sheet is below.
          </p>
          <div class="estimate-fields">{form.fields}</div>
          <SheetPane />
        </>
      )}
    </Dialog>
  );
}
