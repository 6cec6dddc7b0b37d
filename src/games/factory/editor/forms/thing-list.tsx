import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../kit/format';
import { Icon, type IconName } from '../../../../kit/widgets/icon';
import { sameThing, thingAt, type Draft, type Thing } from '../draft/draft';
import { nameOf } from '../references/names';
import type { Sheet } from './context';
import { Likeness } from './controls/likeness';
import { summaryOf } from './summaries';
import { machineSolids } from './things/asset';
import { lookOfPart, partSolids } from './things/part';

export const ICONS: Record<Thing['list'], IconName> = {
  level: 'clipboard',
  floor: 'fullscreen',
  entrance: 'user',
  walls: 'bricks',
  stations: 'works',
  parts: 'box',
  machines: 'wrench',
  equipment: 'trolley',
  suppliers: 'truck',
  activities: 'gear',
  orders: 'mail',
  workers: 'people',
  plan: 'sliders',
  lesson: 'book',
  variants: 'copy',
};

const ACTIVITY_ICONS = { purchase: 'download', transport: 'trolley', operation: 'gear', shipping: 'truck' } as const;

export function Emblem({ draft, thing }: { draft: Draft; thing: Thing }): JSX.Element {
  if (thing.list === 'parts') {
    const look = lookOfPart(draft, thing.index);
    return <Likeness look={`${look.shape} ${look.colour}`} solids={() => partSolids(look)} />;
  }
  if (thing.list === 'machines') {
    const { look = 'press' } = draft.machines![thing.index];
    return <Likeness look={look} solids={() => machineSolids(look)} />;
  }
  return (
    <span class="form-emblem">
      <Icon
        name={thing.list === 'activities' ? ACTIVITY_ICONS[draft.activities[thing.index].kind] : ICONS[thing.list]}
      />
    </span>
  );
}

export function ProblemCount({ count }: { count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="form-trouble">
      <Icon name="warning" />
      <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">{counted(count, 'problem')}</span>
    </span>
  );
}

/** A pasted order book can have thousands of lines. */
const AT_A_TIME = 60;

export function ThingList({
  sheet: { draft, problems, select },
  things,
}: {
  sheet: Sheet;
  things: Thing[];
}): JSX.Element {
  const [shown, setShown] = useState(AT_A_TIME);
  const troubled = problems.map(({ path }) => thingAt(path));
  return (
    <ul class="form-things">
      {things.slice(0, shown).map((thing) => (
        <li key={JSON.stringify(thing)}>
          <button type="button" onClick={() => select(thing)}>
            <Emblem draft={draft} thing={thing} />
            <span>
              <b>{nameOf(draft, thing)}</b> <small>{summaryOf(draft, thing)}</small>
            </span>
            <ProblemCount count={troubled.filter((each) => sameThing(each, thing)).length} />
          </button>
        </li>
      ))}
      {things.length > shown && (
        <li>
          <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
            Show more of the {things.length}
          </button>
        </li>
      )}
    </ul>
  );
}
