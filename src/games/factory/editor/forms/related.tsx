/** The things that a thing is tied to, as links, and at a station what can be added there. */
import type { JSX } from 'preact';
import { thingAt, type Draft, type Item } from '../draft/draft';
import { addThing, type Seed } from '../references/add';
import { connect } from '../references/connect';
import { indexOf, isNamed, listAt, startsWith, type Named, type Station } from '../references/lists';
import { referencesIn } from '../references/references';
import type { Sheet } from './context';
import { Picker, SmallButton } from './controls/buttons';
import { ThingList } from './thing-list';
import { optionsOf } from './things/common';

function usersOf(draft: Draft, { list, index }: Item): Item[] {
  if (!isNamed(list)) return [];
  const { id } = listAt<Named>(draft, [list])[index];
  const owners = referencesIn(draft).flatMap((each) =>
    each.id === id && each.lists.includes(list) ? thingAt(each.path) : [],
  );
  return owners.filter((owner): owner is Item => 'index' in owner && owner.list !== 'stations');
}

/** The parts and the machine that it names, which are most likely to want a name and figures next. */
function usedBy(draft: Draft, { list, index }: Item): Item[] {
  return referencesIn(draft).flatMap(({ lists: [used], id, path }) => {
    const item = { list: used, index: indexOf(draft, used, id) };
    return startsWith(path, [list, index]) && used !== 'stations' && item.index >= 0 ? item : [];
  });
}

function relativesOf(draft: Draft, item: Item): Item[] {
  const users = usersOf(draft, item);
  const all =
    item.list === 'stations'
      ? [...users.flatMap((user) => (user.list === 'machines' ? usersOf(draft, user) : [])), ...users]
      : [...usedBy(draft, item), ...users];
  return [...new Map(all.map((each) => [`${each.list} ${each.index}`, each])).values()];
}

const WORK: Partial<Record<Station['kind'], { label: string; kind: Seed['kind'] }>> = {
  receiving: { label: 'Buy a part here', kind: 'purchase' },
  process: { label: 'Make a part here', kind: 'operation' },
  dispatch: { label: 'Ship a part from here', kind: 'shipping' },
};

function StationActions({ sheet: { draft, make }, station }: { sheet: Sheet; station: Station }): JSX.Element {
  const work = WORK[station.kind];
  const others = draft.stations.filter((other) => other !== station);
  return (
    <div class="form-actions">
      {work && (
        <SmallButton
          label={work.label}
          onClick={() =>
            make(work.label, (before) => addThing(before, 'activities', { kind: work.kind, station: station.id }))
          }
        />
      )}
      <Picker
        label="Carry parts to…"
        options={optionsOf(draft, 'stations', others)}
        onPick={(to) => make('Add a transport', (before) => connect(before, station.id, to))}
      />
    </div>
  );
}

export function Related({ sheet, thing }: { sheet: Sheet; thing: Item }): JSX.Element | null {
  const things = relativesOf(sheet.draft, thing);
  const station = thing.list === 'stations' ? sheet.draft.stations[thing.index] : undefined;
  if (!station && things.length === 0) return null;
  return (
    <>
      <h3 class="form-heading">{station ? 'What happens here' : 'Goes with'}</h3>
      {things.length > 0 ? <ThingList sheet={sheet} things={things} /> : <p class="form-help">Nothing yet.</p>}
      {station && !sheet.level && <StationActions sheet={sheet} station={station} />}
    </>
  );
}
