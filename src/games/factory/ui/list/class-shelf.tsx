/** What the player's classes have shared. It is fetched only at a press, since each asking costs the school reads. */
import type { JSX } from 'preact';
import { sharedRoute } from '../../../../kit/share/link-route';
import type { ClassLevel, ClassLevels } from '../../../../kit/share/port';
import { Removal } from '../../../../kit/share/removal';
import { ShareNote } from '../../../../kit/share/share-note';
import type { Classes } from '../../../../kit/share/use-classes';
import { Icon } from '../../../../kit/widgets/icon';
import type { LevelEntry } from '../catalogue';
import { LevelCard, type LevelCardProps } from './level-card';
import { Shelf } from './shelf';
import type { HashedEntry } from './unlisted';

export interface SharedCard {
  from: ClassLevels;
  level: ClassLevel;
  entry: HashedEntry;
}

interface ClassShelfProps extends Classes {
  cards: SharedCard[];
  cardOf: (entry: LevelEntry) => LevelCardProps;
  /** Left out when all are shown. */
  onMore?: () => void;
}

export function ClassShelf({
  classes = [],
  cards,
  cardOf,
  onMore,
  busy,
  news,
  problem,
  ask,
}: ClassShelfProps): JSX.Element {
  const none = classes.length === 0 ? 'You are in no class. Join one under Homework.' : 'Nothing is shared just now.';
  const beside = (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => ask((port) => port.refresh(), 'Up to date.')}
      >
        <Icon name="people" /> Fetch the class’s levels
      </button>
      <p role="status">{busy ? 'Asking the school…' : news && cards.length === 0 ? none : news}</p>
    </>
  );
  return (
    <Shelf title="From your class" beside={beside}>
      {problem !== undefined && <ShareNote alarm>{problem}</ShareNote>}
      {cards.length > 0 && (
        <ul>
          {cards.map(({ from, level, entry }) => (
            <LevelCard
              key={`${from.id} ${level.author.uid} ${level.id} ${entry.key}`}
              {...cardOf(classes.length > 1 ? { ...entry, caption: `${entry.caption} · ${from.name}` } : entry)}
              faulty={entry.reading.ok ? undefined : { title: level.title, route: sharedRoute(level.game, level.pack) }}
            >
              {(level.mine || from.taught) && (
                <Removal
                  level={level}
                  class="link"
                  onRemove={() => ask((port) => port.remove(from.id, level), `“${level.title}” is no longer shared.`)}
                />
              )}
            </LevelCard>
          ))}
        </ul>
      )}
      {onMore && (
        <button type="button" class="button" onClick={onMore}>
          Show more
        </button>
      )}
    </Shelf>
  );
}
