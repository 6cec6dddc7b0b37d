/** What the player's classes have shared. It is fetched only at a press, since each asking costs the school reads. */
import type { JSX } from 'preact';
import { useAction } from '../../../kit/hooks';
import { CLASS_LEVEL_BYTES, unpackLevel } from '../../../kit/share/link';
import { Removal, byline } from '../../../kit/share/removal';
import { ShareNote } from '../../../kit/share/share-note';
import { useClasses, type SharingPorts } from '../../../kit/share/use-classes';
import { Icon } from '../../../kit/widgets/icon';

export function ClassList(props: { ports: SharingPorts; onLevel: (name: string, text: string) => void }): JSX.Element {
  const { classes = [], busy, news, problem, ask } = useClasses(props.ports);
  const opening = useAction();
  const shared = classes.flatMap((from) => from.levels.map((level) => ({ from, level })));
  const none = classes.length === 0 ? 'You are in no class. Join one under Homework.' : 'Nothing is shared just now.';
  return (
    <>
      <h2>From your class</h2>
      {shared.map(({ from, level }) => (
        <div key={`${from.id} ${level.author.uid} ${level.id}`} class="arcade-row">
          <button
            type="button"
            class="link"
            onClick={() =>
              opening.run(async () => props.onLevel(level.title, unpackLevel(level.pack, CLASS_LEVEL_BYTES)))
            }
          >
            {level.title}
          </button>
          <small>{byline(level)}</small>
          {(level.mine || from.taught) && (
            <Removal
              level={level}
              class="button small"
              onRemove={() => ask((port) => port.remove(from.id, level), `“${level.title}” is no longer shared.`)}
            />
          )}
        </div>
      ))}
      {(problem ?? opening.problem) !== undefined && <ShareNote alarm>{problem ?? opening.problem}</ShareNote>}
      <div class="arcade-row">
        <button
          type="button"
          class="button small"
          aria-disabled={busy}
          onClick={() => ask((port) => port.refresh(), 'Up to date.')}
        >
          <Icon name="people" /> Fetch the class’s levels
        </button>
        <span role="status">{busy ? 'Asking the school…' : news && shared.length === 0 ? none : news}</span>
      </div>
    </>
  );
}
