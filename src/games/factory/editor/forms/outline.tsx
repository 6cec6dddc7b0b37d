/** Everything in the level, list by list, with a way to add to each. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon';
import { thingAt, type ListName, type SectionName } from '../draft/draft';
import { ImportOrders } from '../orders/import-orders';
import { addThing, type Seed } from '../references/add';
import { itemsOf } from '../references/lists';
import type { Sheet } from './context';
import { SmallButton } from './controls/buttons';
import { Disclosure } from './controls/disclosure';
import { OverEditor } from './controls/over-editor';
import { ICONS, ProblemCount, ThingList } from './thing-list';

interface Listing {
  title: string;
  /** What each button adds. */
  adds: [what: string, kind?: Seed['kind']][];
}

const LISTINGS: Record<ListName, Listing> = {
  stations: {
    title: 'Stations',
    adds: [
      ['a receiving dock', 'receiving'],
      ['a workshop', 'process'],
      ['a store', 'storage'],
      ['a dispatch bay', 'dispatch'],
    ],
  },
  parts: { title: 'Parts', adds: [['a part']] },
  activities: {
    title: 'Activities',
    adds: [
      ['a purchase', 'purchase'],
      ['a transport', 'transport'],
      ['an operation', 'operation'],
      ['shipping', 'shipping'],
    ],
  },
  orders: { title: 'Orders', adds: [['a series of orders']] },
  machines: { title: 'Machines', adds: [['a machine']] },
  equipment: { title: 'Equipment', adds: [['a trolley']] },
  suppliers: { title: 'Suppliers', adds: [['a supplier']] },
  walls: { title: 'Walls', adds: [['a wall']] },
};

function Entries({ sheet, list }: { sheet: Sheet; list: ListName }): JSX.Element {
  const [importing, setImporting] = useState(false);
  const things = itemsOf(sheet.draft, list);
  // A variant may have orders of its own, but it is still the same plant.
  const adds = sheet.level && list !== 'orders' ? [] : LISTINGS[list].adds;
  return (
    <>
      {things.length > 0 && <ThingList sheet={sheet} things={things} />}
      <div class="form-actions">
        {adds.map(([what, kind]) => (
          <SmallButton
            key={what}
            label={`Add ${what}`}
            onClick={() => sheet.make(`Add ${what}`, (draft) => addThing(draft, list, { kind }))}
          />
        ))}
        {list === 'orders' && (
          <SmallButton icon="table" label="From a spreadsheet" onClick={() => setImporting(true)} />
        )}
      </div>
      {importing && (
        <OverEditor>
          <ImportOrders draft={sheet.draft} change={sheet.change} onClose={() => setImporting(false)} />
        </OverEditor>
      )}
    </>
  );
}

interface OutlineProps {
  sheet: Sheet;
  open: ListName | undefined;
  onOpen: (list: ListName | undefined) => void;
}

export function Outline({ sheet, open, onOpen }: OutlineProps): JSX.Element {
  const sections = (...lists: SectionName[]): JSX.Element => (
    <ThingList sheet={sheet} things={lists.map((list) => ({ list }))} />
  );
  return (
    <>
      {sections('level')}
      {(Object.keys(LISTINGS) as ListName[]).map((list) => (
        <Disclosure
          key={list}
          open={open === list}
          onToggle={(opened) => onOpen(opened ? list : undefined)}
          title={
            <>
              <span class="form-emblem">
                <Icon name={ICONS[list]} />
              </span>
              <span>
                {LISTINGS[list].title} <small>{itemsOf(sheet.draft, list).length}</small>
              </span>
              <ProblemCount count={sheet.problems.filter(({ path }) => thingAt(path).list === list).length} />
            </>
          }
        >
          {() => <Entries sheet={sheet} list={list} />}
        </Disclosure>
      ))}
      {sections('floor', 'workers', 'plan', 'lesson', ...(sheet.level ? [] : (['variants'] as const)))}
    </>
  );
}
