import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isFramed } from '../frame/framed';
import { offerToPrint, printSheet } from '../print';
import { Icon } from './icon';

export interface PrintButtonProps {
  sheet: RefObject<HTMLElement | null>;
  /** Names the PDF. */
  title: string;
  class?: string;
  label?: string;
}

/** While it is shown, the browser's own Print gives the sheet as well. */
export function PrintButton({ sheet, title, class: look = 'button', label = 'Print' }: PrintButtonProps): JSX.Element {
  const [refused, setRefused] = useState(false);
  useEffect(() => (sheet.current ? offerToPrint(sheet.current, title) : undefined), [sheet, title]);
  return (
    <span class="print-button no-print">
      <button type="button" class={look} onClick={() => sheet.current && setRefused(!printSheet(sheet.current, title))}>
        <Icon name="print" /> {label}
      </button>
      {refused && !isFramed() && <small role="alert">Nothing to see? Try Print in the browser’s own menu.</small>}
    </span>
  );
}
