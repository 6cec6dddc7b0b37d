import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startWith } from 'rxjs';
import { messageOf } from '../../../../kit/message-of';
import type { AttemptRecord, Elsewhere, GamePorts, SaveRecord } from '../../../../kit/ports';
import { FILE_TYPES, FaultsDialog, textOfFile, type FileFaults } from '../../../../kit/reading/faults-dialog';
import { FileButton } from '../../../../kit/widgets/file-button';
import { Icon } from '../../../../kit/widgets/icon';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { readLevel } from '../../model/format/read';
import { importedKey } from '../../model/imported-key';
import { levelHash } from '../../model/records';
import { campaign, importedLevels, offersOthers, publishedLevels, type LevelEntry } from '../catalogue';
import { routeOf } from '../routes';
import { LevelCard, type LevelCardProps } from './level-card';
import './list.css';

const MoreLevels = onDemand(async () => (await import('./more-levels')).MoreLevels);

type Records = [
  published: LevelEntry[],
  imported: (LevelEntry & { hash: string })[],
  attempts: AttemptRecord[],
  saves: SaveRecord[],
  elsewhere: Elsewhere[],
];

/** `next` is the route to take once the message has been read. */
type Message = FileFaults & { next?: string };

function failure(title: string, error: unknown): Message {
  return { title, faults: [{ place: '', message: messageOf(error) }] };
}

export function LevelList({ ports }: { ports: GamePorts }): JSX.Element {
  const { progress, navigation } = ports;
  const [records, setRecords] = useState<Records>();
  const [message, setMessage] = useState<Message>();
  const [changes, setChanges] = useState(0);

  useEffect(() => {
    const reading = ports.arrivals$.pipe(startWith(undefined)).subscribe(() => {
      Promise.all([
        publishedLevels(ports),
        importedLevels(progress),
        progress.attempts(),
        progress.saves(),
        progress.elsewhere?.() ?? [],
      ]).then(setRecords, (error: unknown) => {
        setRecords([[], [], [], [], []]);
        setMessage(failure('Your progress could not be read', error));
      });
    });
    // Offline, the levels that were fetched before are the list.
    if (offersOthers()) ports.library.refresh().catch(() => undefined);
    return () => reading.unsubscribe();
  }, [ports, changes]);

  async function openFile(file: File): Promise<void> {
    const text = await textOfFile(file);
    const reading = text.ok ? readLevel(text.value) : text;
    if (!text.ok || !reading.ok)
      return setMessage({ title: `${file.name} cannot be played`, faults: reading.ok ? [] : reading.faults });
    const hash = levelHash(reading.value);
    await progress.putLevel({ hash, text: text.value, imported: true });
    const next = routeOf(importedKey(hash));
    if (reading.warnings.length === 0) navigation.go(next);
    else setMessage({ title: `${file.name} can be played, with warnings`, faults: reading.warnings, next });
  }

  function dismiss(): void {
    if (message?.next !== undefined) navigation.go(message.next);
    setMessage(undefined);
  }

  const [published = [], imported = [], attempts = [], saves = [], elsewhere = []] = records ?? [];
  const cardOf = (entry: LevelEntry): LevelCardProps => ({
    entry,
    attempts: attempts.filter(({ level }) => level === entry.key),
    saved: saves.some(({ level }) => level === entry.key),
    elsewhere: elsewhere.find(({ level }) => level === entry.key),
    onGo: (route) => navigation.go(route),
  });
  const change = (writing: Promise<void>): void =>
    void writing.then(
      () => setChanges((count) => count + 1),
      (error: unknown) => setMessage(failure('Your list could not be changed', error)),
    );
  return (
    <div class="factory bar-page level-list">
      <header>
        <button type="button" class="bar-button wordy" onClick={() => navigation.go('/')}>
          <Icon name="back" /> Main menu
        </button>
        <h1>Choose a factory</h1>
        {records && ports.homework.labOpen() && (
          <button type="button" class="bar-button wordy" onClick={() => navigation.go('/lab')}>
            <Icon name="flask" /> Lab
          </button>
        )}
        {offersOthers() && (
          <button type="button" class="bar-button wordy" onClick={() => navigation.go('/editor')}>
            <Icon name="wrench" /> Make your own
          </button>
        )}
        {offersOthers() && (
          <FileButton
            class="bar-button wordy"
            accept={FILE_TYPES}
            onFile={(file) =>
              void openFile(file).catch((error: unknown) =>
                setMessage(failure(`${file.name} could not be kept`, error)),
              )
            }
          >
            <Icon name="file" /> Open a level file
          </FileButton>
        )}
      </header>
      <main>
        <div class="level-shelves">
          <ul>
            {records && [...campaign(), ...published].map((entry) => <LevelCard key={entry.key} {...cardOf(entry)} />)}
          </ul>
          {records && <MoreLevels {...{ ports, imported, attempts, saves, cardOf, change }} />}
        </div>
      </main>
      {message && <FaultsDialog title={message.title} faults={message.faults} onClose={dismiss} />}
    </div>
  );
}
