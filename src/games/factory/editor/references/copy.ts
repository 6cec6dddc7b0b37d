/** A copy of a thing, with a name and a place of its own, and the same settings in the default setup. */
import type { Tile } from '../../model/format/level-schema';
import { pathOf, valueAt, withValue, type Draft, type Item } from '../draft/draft';
import { placed } from './free-place';
import { isNamed, withEntry, type Made, type Named } from './lists';
import { freshName, shownName } from './names';
import { referencesIn } from './references';
import { afforded } from './settle';
import { madeThroughout } from './variants';

interface Copied extends Named {
  at: Tile;
  size: Tile;
  door: Tile;
}

function copied(before: Draft, item: Item): Made {
  const { list } = item;
  const original = valueAt(before, pathOf(item)) as Copied | undefined;
  if (!original) return { draft: before, thing: item };
  const onFloor = list === 'stations' || list === 'walls';
  const place = onFloor ? placed(before, original.size, original.at) : undefined;
  const copy = {
    ...original,
    ...(place && { at: place.at }),
    ...(place && list === 'stations' && { door: place.door }),
  };
  if (!isNamed(list)) return withEntry(place?.draft ?? before, list, copy);

  const named = freshName(before, list, shownName(list, original).replace(/ \d+$/, ''));
  const { draft: listed, thing } = withEntry(place?.draft ?? before, list, { ...copy, ...named });
  const planned = referencesIn(before)
    .filter(
      ({ lists, id, path, isKey }) => isKey && path[0] === 'defaultPlan' && id === original.id && lists.includes(list),
    )
    .reduce((draft, { path }) => withValue(draft, [...path.slice(0, -1), named.id], valueAt(before, path)), listed);
  return { draft: afforded(withValue(planned, [...pathOf(thing), 'plural'], undefined)), thing };
}

export function copyThing(draft: Draft, item: Item): Made {
  return madeThroughout(draft, (each) => copied(each, item));
}
