import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Scroller } from './scroller';
import './data-table.css';

export interface DataTableProps {
  label: string;
  columns: readonly string[];
  /** The first cell of each heads its row. */
  rows: readonly (readonly ComponentChildren[])[];
  /** The cells hold words, and are set from the left. */
  wordy?: boolean;
}

export function DataTable({ label, columns, rows, wordy }: DataTableProps): JSX.Element {
  return (
    <Scroller label={label}>
      <table class={wordy ? 'data-table wordy' : 'data-table'} aria-label={label}>
        <thead>
          <tr>
            {columns.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** Goes under a picture of figures. Its table is worked out only while it is open. */
export function AsTable({ of, children }: { of: string; children: () => ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <div class="as-table">
      <button
        type="button"
        class="link"
        aria-label={`Table: ${of}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        Table
      </button>
      {open && children()}
    </div>
  );
}
