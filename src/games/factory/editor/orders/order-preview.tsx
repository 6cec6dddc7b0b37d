import type { JSX } from 'preact';
import { counted, figure, money } from '../../../../kit/format';
import { DataTable } from '../../../../kit/widgets/data-table';
import { span } from '../../ui/words';
import type { Draft } from '../draft/draft';
import type { Entry } from '../references/lists';
import { nameById } from '../references/names';
import { COLUMN_NAMES, USUAL_COLUMNS, type ColumnName } from './columns';
import type { OrderTable } from './read-orders';

const ROWS_SHOWN = 8;

function cellWords(draft: Draft, series: Entry<'orders'>, name: ColumnName): string {
  const value = series[name as keyof typeof series];
  if (typeof value !== 'number') return name === 'part' ? nameById(draft, 'parts', series.part) : '';
  if (name === 'quantity' || name === 'count') return figure(value);
  return name === 'penalty' || name === 'lateCostPerHour' ? money(value) : span(value);
}

export function OrderPreview({
  draft,
  table: { orders, faults, notes },
}: {
  draft: Draft;
  table: OrderTable;
}): JSX.Element {
  const names = USUAL_COLUMNS.filter((name) => orders.some(({ series }) => name in series));
  const more = faults.length - ROWS_SHOWN;
  const lines = [...faults.slice(0, ROWS_SHOWN), ...(more > 0 ? [`And ${counted(more, 'more row')}.`] : [])];
  return (
    <>
      <div role="status">
        {faults.length === 0 && <p class="note calm">{counted(orders.length, 'row')} of orders read.</p>}
        {lines.map((fault) => (
          <p key={fault} class="note alarm">
            {fault}
          </p>
        ))}
        {notes.slice(0, ROWS_SHOWN).map((note) => (
          <p key={note} class="note">
            {note}
          </p>
        ))}
      </div>
      {orders.length > 0 && (
        <DataTable
          label={orders.length > ROWS_SHOWN ? `The first ${ROWS_SHOWN} rows read` : 'The rows read'}
          columns={['Row', ...names.map((name) => COLUMN_NAMES[name])]}
          rows={orders
            .slice(0, ROWS_SHOWN)
            .map(({ row, series }) => [row, ...names.map((name) => cellWords(draft, series, name))])}
        />
      )}
      {orders.length > ROWS_SHOWN && <p class="aside">And {counted(orders.length - ROWS_SHOWN, 'more row')}.</p>}
    </>
  );
}
