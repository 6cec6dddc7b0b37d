import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../format';
import { columnsOf, everyX, fewX, rowsOf } from './chart-rows';
import type { ChartProps } from './chart-spec';
import { DataTable } from './data-table';

export function ChartTable(props: ChartProps): JSX.Element {
  const { title, series, markers = [], x } = props;
  const [whole, setWhole] = useState(false);
  const [every, few] = [everyX(series), fewX(series)];
  const marks = markers.filter(({ label }) => label).map((one) => `${one.label} at ${(x?.format ?? figure)(one.x)}`);
  return (
    <>
      {marks.length > 0 && <p>Marked: {marks.join('; ')}.</p>}
      {few.length < every.length && (
        <p>
          {figure(whole ? every.length : few.length)} of {figure(every.length)} rows.{' '}
          <button type="button" class="link" onClick={() => setWhole(!whole)}>
            {whole ? 'Show fewer rows' : 'Show every row'}
          </button>
        </p>
      )}
      <DataTable label={title} columns={columnsOf(props)} rows={rowsOf(props, whole ? every : few)} />
    </>
  );
}
