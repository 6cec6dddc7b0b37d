import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import { buildPlant } from '../model/build-plant';
import type { Level } from '../model/format/level-schema';
import { campaign, findLevel, importedLevels, type LevelEntry } from '../ui/catalogue';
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

function LevelLinks({ entries }: { entries: LevelEntry[] }): JSX.Element {
  return (
    <ul>
      {entries.map(
        (entry) => entry.reading.ok && <LevelLink key={entry.key} entry={entry} level={entry.reading.value} />,
      )}
    </ul>
  );
}

async function homeworkLevels(ports: GamePorts): Promise<LevelEntry[]> {
  const found = (await ports.homework.levels()).map(async ({ key, assignment }) => {
    const entry = await findLevel(ports, key);
    return entry ? [{ ...entry, caption: assignment }] : [];
  });
  return (await Promise.all(found)).flat();
}

export function LevelPicker({ ports }: { ports: GamePorts }): JSX.Element {
  const [{ imported = [], homework = [], failure }, setFiles] = useState<{
    imported?: LevelEntry[];
    homework?: LevelEntry[];
    failure?: string;
  }>({});
  useEffect(() => {
    Promise.all([importedLevels(ports.progress), homeworkLevels(ports)]).then(
      ([files, set]) => setFiles({ imported: files, homework: set }),
      (error: unknown) => setFiles({ failure: messageOf(error) }),
    );
  }, [ports]);
  const free = [...campaign(), ...imported];

  return (
    <LabFrame ports={ports} back={{ label: 'Main menu', route: '/' }}>
      <main class="lab-picker">
        <h2>Which factory shall we experiment on?</h2>
        <p>Try an idea on thirty runs in seconds, and find out whether it is better or only lucky.</p>
        {failure !== undefined && <p class="note alarm">Your own levels could not be read. {failure}</p>}
        {homework.length > 0 && (
          <>
            <h3>Your homework</h3>
            <LevelLinks entries={homework} />
            {free.length > 0 && <h3>Free play</h3>}
            {free.length > 0 && <p>These are not your homework. A level of the same name may have other figures.</p>}
          </>
        )}
        <LevelLinks entries={free} />
      </main>
    </LabFrame>
  );
}
