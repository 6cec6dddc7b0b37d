import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Scroller } from '../../../../kit/widgets/scroller';
import { dataSheetOf } from '../../analysis/course/data-sheet';
import type { SheetTable } from '../../analysis/course/sheet-table';
import type { Plant } from '../../model/plant';
import { Explained } from '../terms/explained';
import { Pairs } from '../terms/pairs';
import { HistoryChart } from './history-chart';
import { Objective } from './objective';

/** Keeps "20 ± 2" and "$8 from 150" on one line. */
function unbroken(cell: string): string {
  return cell.replaceAll(/(?<=\d) (±|from|to(?= \d)) /g, '\u00a0$1\u00a0');
}

function Table({ title, columns, rows, note }: SheetTable): JSX.Element {
  return (
    <section class="sheet-table">
      <h3>{title}</h3>
      <Scroller label={title}>
        <table aria-label={title}>
          <thead>
            <tr>
              {columns.map((heading, column) => (
                <th key={column} scope="col">
                  <Explained text={heading} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells], row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{unbroken(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {note !== undefined && (
        <p class="sheet-note">
          <Explained text={note} />
        </p>
      )}
    </section>
  );
}

export function DataSheet({ plant }: { plant: Plant }): JSX.Element {
  const { facts, tables, fixed } = useMemo(() => dataSheetOf(plant), [plant]);
  return (
    <>
      <Objective level={plant.level} />
      <Pairs pairs={facts} look="sheet-facts" />
      <p class="sheet-note">
        <Explained text="A figure such as 20 ± 2 is a mean and its standard deviation. A figure alone never varies." />
      </p>
      <HistoryChart plant={plant} />
      {tables.map((table, index) => (
        <Table key={index} {...table} />
      ))}
      {fixed.length > 0 && (
        <section>
          <h3>Already set up</h3>
          <Pairs pairs={fixed} look="sheet-facts" />
        </section>
      )}
    </>
  );
}
