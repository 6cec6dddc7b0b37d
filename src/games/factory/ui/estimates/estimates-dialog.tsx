import type { JSX } from 'preact';
import { Dialog } from '../../../../kit/widgets/dialog';
import { useDesk } from '../desk';
import { useEstimateForm } from './estimate-form';
import { SheetPane } from './sheet-pane';

export function EstimatesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { homework } = useDesk().entry;
  const form = useEstimateForm(true);
  const done = (
    <button type="button" class="button primary" onClick={() => form.check() && onClose()}>
      Done
    </button>
  );
  return (
    <Dialog title="Work it out first" wide onClose={onClose} actions={done}>
      <p class="estimates-lead">
        {form.given.length === 0
          ? 'These figures leave nothing to work out.'
          : 'Use the figures on the data sheet below.'}{' '}
        {homework ? 'You can change your answers until you start.' : 'The debrief marks your answers.'}
      </p>
      <div class="estimate-fields">{form.fields}</div>
      <SheetPane />
    </Dialog>
  );
}
