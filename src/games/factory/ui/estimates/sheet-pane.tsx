import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DataSheet } from '../course/data-sheet';
import { useDesk } from '../desk';
import '../course/sheet.css';

/** The data sheet, which scrolls under the estimates' fields so that both are in view. */
export function SheetPane(): JSX.Element {
  const { plant } = useDesk();
  const sheet = useMemo(() => <DataSheet plant={plant} />, [plant]);
  return (
    <section class="sheet estimate-sheet" aria-label="Data sheet" tabIndex={0}>
      {sheet}
    </section>
  );
}
