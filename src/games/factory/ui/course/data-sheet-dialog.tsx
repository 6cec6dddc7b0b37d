import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../../../../kit/widgets/dialog';
import { PrintButton } from '../../../../kit/widgets/print-button';
import type { Plant } from '../../model/plant';
import { DataSheet } from './data-sheet';
import './sheet.css';

export function DataSheetDialog({ plant, onClose }: { plant: Plant; onClose: () => void }): JSX.Element {
  const sheet = useRef<HTMLElement>(null);
  const title = `Data sheet: ${plant.level.title}`;
  const actions = (
    <>
      <PrintButton sheet={sheet} title={title} />
      <button type="button" class="button primary" onClick={onClose}>
        Back to the factory
      </button>
    </>
  );
  return (
    <Dialog title={title} wide onClose={onClose} actions={actions}>
      <article ref={sheet} class="sheet">
        <h2 class="print-only">{title}</h2>
        <DataSheet plant={plant} />
      </article>
    </Dialog>
  );
}
