import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { buildPlant } from '../model/build-plant';
import type { Level } from '../model/format/level-schema';
import { campaign, importedLevels, type LevelEntry } from '../ui/catalogue';
import { Thumbnail } from '../ui/list/thumbnail';
import { labRoute } from '../ui/routes';
import { LabFrame } from './lab-frame';

function LevelLink({ entry: { key, caption }, level }: { entry: LevelEntry; level: Level }): JSX.Element {
  const plant = useMemo(() => buildPlant(level), [level]);
  return (
    <li>
      <a href={`#${labRoute(key)}`}>
        <Thumbnail levelKey={key} plant={plant} />
        <span>
          <small>{caption}</small> <b>{level.title}</b> <small>{level.lesson?.topic}</small>
        </span>
      </a>
    </li>
  );
}

export function LevelPicker({ ports }: { ports: GamePorts }): JSX.Element {
  const [{ imported = [], failure }, setFiles] = useState<{ imported?: LevelEntry[]; failure?: string }>({});
  useEffect(() => {
    importedLevels(ports.progress).then(
      (entries) => setFiles({ imported: entries }),
      (error: unknown) => setFiles({ failure: messageOf(error) }),
    );
  }, [ports]);

  return (
    <LabFrame ports={ports} back={{ label: 'Main menu', route: '/' }}>
      <main class="lab-picker">
        <h2>Which factory shall we experiment on?</h2>
        <p>Try an idea on thirty runs in seconds, and find out whether it is better or only lucky.</p>
        {failure !== undefined && <p class="note alarm">Your own levels could not be read. {failure}</p>}
        <ul>
          {[...campaign(), ...imported].map(
            (entry) => entry.reading.ok && <LevelLink key={entry.key} entry={entry} level={entry.reading.value} />,
          )}
        </ul>
      </main>
    </LabFrame>
  );
}
