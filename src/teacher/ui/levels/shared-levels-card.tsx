/** What has been shared with a class, for its teacher to play, assign or remove. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Enrolled } from '../../../cloud/classes/teacher/roll';
import { fetchShared } from '../../../cloud/shared/fetching';
import { levelsIn } from '../../../cloud/shared/kept';
import { removeLevel } from '../../../cloud/shared/sharing';
import { describeFault, levelHash, readLevel } from '../../../games/factory/headless';
import { dateAndTime } from '../../../kit/date-and-time';
import { CLASS_LEVEL_BYTES, unpackLevel } from '../../../kit/share/link';
import { sharedRoute } from '../../../kit/share/link-route';
import type { ClassLevel } from '../../../kit/share/port';
import { Removal, byline } from '../../../kit/share/removal';
import { say } from '../../../kit/widgets/say';
import { classRoute, useAction, type ClassProps } from '../classes/signed-in';
import { Card, Problems } from '../frame';
import { useLoaded } from '../hooks';

export interface SharedLevelsCardProps extends ClassProps {
  name: string;
  roll: Enrolled[] | undefined;
}

export function SharedLevelsCard({ ports, session, classId, name, roll }: SharedLevelsCardProps): JSX.Element {
  const [askings, setAskings] = useState(0);
  const { problem, run } = useAction();
  const { value: levels, failure } = useLoaded(
    async () => levelsIn(await fetchShared(session, { id: classId, name, taught: true }), session.account$.value.uid),
    [askings],
  );
  const askAgain = (): void => setAskings((count) => count + 1);

  async function assign({ title, pack }: ClassLevel): Promise<void> {
    const text = unpackLevel(pack, CLASS_LEVEL_BYTES);
    const reading = readLevel(text);
    if (!reading.ok) throw new Error(`“${title}” has a fault. ${describeFault(reading.faults[0])}`);
    const hash = levelHash(reading.value);
    await ports.factory.putLevel({ hash, text, imported: false });
    ports.navigation.go(classRoute(classId, 'new', hash));
  }

  async function remove(level: ClassLevel): Promise<void> {
    await removeLevel(session, classId, level);
    say('Removed.');
    askAgain();
  }

  /** A student chooses their own name, so the email is what tells who it was. */
  function lineOf(level: ClassLevel): string {
    const email = roll?.find(({ uid }) => uid === level.author.uid)?.email;
    const game = level.game !== 'factory' && ports.games.find(({ route }) => route === `/${level.game}`)?.title;
    return [byline(level), email, game, dateAndTime(level.sharedAt)].filter(Boolean).join(' · ');
  }

  return (
    <Card title="Shared levels">
      <div class="teach-row">
        <p class="teach-hint">
          {levels?.length === 0 && 'None yet. '}You and your students share a level with the class by pressing Share in{' '}
          <a href="#/editor">the editor</a>.
        </p>
        <button type="button" class="button small" onClick={askAgain}>
          Check for more
        </button>
      </div>
      <Problems of={[failure, problem]} />
      <ul class="teach-stack classes-entries">
        {levels?.map((level) => (
          <li key={`${level.author.uid} ${level.id}`} class="teach-row">
            <div class="share-stack">
              <h3>{level.title}</h3>
              <p class="teach-hint">{lineOf(level)}</p>
            </div>
            <div class="share-row">
              <a
                class="button small"
                aria-label={`Play ${level.title}`}
                href={`#${sharedRoute(level.game, level.pack)}`}
              >
                Play
              </a>
              {level.game === 'factory' && (
                <button
                  type="button"
                  class="button small"
                  aria-label={`Assign ${level.title}`}
                  onClick={() => run(() => assign(level))}
                >
                  Assign
                </button>
              )}
              <Removal level={level} class="button small" onRemove={() => run(() => remove(level))} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
