import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { decodeText } from '../../../../kit/decode-text';
import { counted } from '../../../../kit/format';
import { messageOf } from '../../../../kit/message-of';
import { Dialog } from '../../../../kit/widgets/dialog';
import { FileButton } from '../../../../kit/widgets/file-button';
import { say } from '../../../../kit/widgets/say';
import type { Sheet } from '../forms/context';
import type { TimeUnit } from '../forms/typed';
import { STARTING } from '../references/figures';
import { nameById } from '../references/names';
import { OrderPreview } from './order-preview';
import { MOST_BYTES, NOT_TEXT, TOO_LARGE, readOrders } from './read-orders';
import { withOrders } from './take-orders';
import './import-orders.css';

const UNITS: TimeUnit[] = ['minutes', 'hours', 'days'];

export function ImportOrders({
  draft,
  change,
  onClose,
}: Pick<Sheet, 'draft' | 'change'> & { onClose: () => void }): JSX.Element {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const [unit, setUnit] = useState<TimeUnit>('minutes');
  const id = useId();
  const table = useMemo(
    () => (text.trim() === '' ? undefined : readOrders(draft, text, { unit, dueIn: STARTING.dueIn })),
    [draft, text, unit],
  );
  const ready = table?.faults.length === 0;
  const example = nameById(draft, 'parts', draft.parts.at(-1)?.id ?? 'peg');

  /** What is refused leaves the box as it was. */
  function offer(given: string): void {
    const fault = given.length > MOST_BYTES ? TOO_LARGE : given.includes('\0') ? NOT_TEXT : undefined;
    setRefusal(fault);
    if (fault === undefined) setText(given);
  }

  function open(file: File): void {
    if (file.size > MOST_BYTES) return setRefusal(TOO_LARGE);
    file.arrayBuffer().then(
      (bytes) => (file.size === 0 ? setRefusal('That file is empty.') : offer(decodeText(new Uint8Array(bytes)))),
      (error: unknown) => setRefusal(`The file could not be read. ${messageOf(error)}`),
    );
  }

  function take(how: 'add' | 'replace'): void {
    if (!ready) return;
    const orders = table.orders.map(({ series }) => series);
    change(how === 'add' ? 'Add orders from a spreadsheet' : 'Replace the orders', (before) =>
      withOrders(before, orders, how),
    );
    onClose();
    say(`${counted(orders.length, 'row')} of orders taken.`);
  }

  const actions = (
    <>
      {(draft.orders?.length ?? 0) > 0 && (
        <button type="button" class="button" aria-disabled={!ready} onClick={() => take('replace')}>
          Replace all orders
        </button>
      )}
      <button type="button" class="button primary" aria-disabled={!ready} onClick={() => take('add')}>
        Add these orders
      </button>
    </>
  );
  return (
    <Dialog title="Orders from a spreadsheet" wide onClose={onClose} actions={actions}>
      <div class="order-import">
        <label for={id}>Copy the cells and paste them here</label>
        <textarea
          id={id}
          rows={5}
          wrap="off"
          spellcheck={false}
          data-autofocus
          aria-describedby={`${id}-help`}
          placeholder={`Part\tQuantity\tArrives at\tDue in\n${example}\t20\t0\t6 h\n${example}\t35\t1 day\t8 h`}
          value={text}
          onInput={({ currentTarget }) => offer(currentTarget.value)}
          onPaste={(event) => {
            // Laying out a huge text in the box would take seconds.
            if ((event.clipboardData?.getData('text').length ?? 0) <= MOST_BYTES) return;
            event.preventDefault();
            setRefusal(TOO_LARGE);
          }}
        />
        <p id={`${id}-help`} class="aside">
          Headings, in any order: Part, Quantity, Arrives at, and Due in or Due at. Also Number of orders, Every, Grace,
          Late cost and Penalty. Times count from the start of the run, and a day is 24 hours.
        </p>
        <div class="order-import-tools">
          <FileButton class="button small" accept=".csv,.tsv,.txt,text/csv,text/plain" onFile={open}>
            Or open a CSV file
          </FileButton>
          <label>
            Times with no unit are{' '}
            <select value={unit} onChange={({ currentTarget }) => setUnit(currentTarget.value as TimeUnit)}>
              {UNITS.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        </div>
        {refusal !== undefined && (
          <p class="note alarm" role="alert">
            {refusal}
          </p>
        )}
        {table && <OrderPreview draft={draft} table={table} />}
      </div>
    </Dialog>
  );
}
