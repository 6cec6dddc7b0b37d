/** Opens the level that a route names: its saved run if there is one, or else a new setup. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts } from '../../../kit/ports';
import type { Level } from '../model/format/level-schema';
import { findLevel, type LevelEntry } from './catalogue';
import { openHomework } from './homework/open-homework';
import { Notice, levelRefusal, type Refusal } from './notice';
import { PlayScreen } from './play-screen';
import { debriefRoute } from './routes';
import { asEarlier, freshSitting, openSitting, type Sitting } from './session/open-session';

type Opening =
  | { kind: 'loading' }
  | ({ kind: 'refused' } & Refusal)
  | { kind: 'used-up' }
  | { kind: 'bad-save'; entry: LevelEntry; level: Level; why: string }
  | { kind: 'open'; entry: LevelEntry; level: Level; sitting: Sitting; round: number };

async function open(ports: GamePorts, key: string, find: typeof findLevel): Promise<Opening> {
  const entry = await find(ports, key);
  if (!entry?.reading.ok) return { kind: 'refused', ...levelRefusal(key, entry) };
  const level = entry.reading.value;
  try {
    const sitting = await (entry.homework
      ? openHomework(ports, key, level, entry.homework)
      : openSitting(ports.progress, key, level, entry.text));
    return sitting ? { kind: 'open', entry, level, sitting, round: 0 } : { kind: 'used-up' };
  } catch (error) {
    return { kind: 'bad-save', entry, level, why: messageOf(error) };
  }
}

export interface LevelScreenProps {
  levelKey: string;
  ports: GamePorts;
  /** For a level that is not in the catalogue. */
  find?: typeof findLevel;
}

export function LevelScreen({ levelKey, ports, find = findLevel }: LevelScreenProps): JSX.Element {
  const [opening, setOpening] = useState<Opening>({ kind: 'loading' });
  useEffect(() => reopen(), [ports, levelKey]);

  /** Homework always starts again this way, since only the records know how many attempts are left. */
  function reopen(first: Promise<void> = Promise.resolve()): void {
    setOpening({ kind: 'loading' });
    first
      .then(() => open(ports, levelKey, find))
      .then(setOpening, (error: unknown) =>
        setOpening({ kind: 'refused', title: 'The level could not be opened', why: <p>{messageOf(error)}</p> }),
      );
  }

  function startAfresh(entry: LevelEntry, level: Level, round: number, earlier?: Sitting, sameLuck?: boolean): void {
    setOpening({
      kind: 'open',
      entry,
      level,
      round,
      sitting: freshSitting(level, entry.text, earlier && asEarlier(earlier.session), sameLuck),
    });
  }

  if (opening.kind === 'loading') return <div class="factory notice" />;
  if (opening.kind === 'open') {
    const { entry, level, sitting, round } = opening;
    const restart = (sameLuck: boolean): void =>
      entry.homework ? reopen() : startAfresh(entry, level, round + 1, sitting, sameLuck);
    return <PlayScreen key={round} entry={entry} sitting={sitting} ports={ports} onRestart={restart} />;
  }
  if (opening.kind === 'refused') return <Notice {...opening} levelKey={levelKey} ports={ports} />;
  if (opening.kind === 'used-up') {
    const why = <p>You have used every attempt at this level. Your written answers are in the debrief.</p>;
    return (
      <Notice title="No attempts left" why={why} levelKey={levelKey} ports={ports}>
        <a class="button" href={`#${debriefRoute(levelKey, 'latest')}`}>
          Last debrief
        </a>
      </Notice>
    );
  }
  const { entry, level } = opening;
  return (
    <Notice
      title="Your saved run cannot be opened"
      why={<p>{opening.why} Starting again replaces it.</p>}
      levelKey={levelKey}
      ports={ports}
    >
      <button
        type="button"
        class="button"
        onClick={() => (entry.homework ? reopen(ports.progress.removeSave(levelKey)) : startAfresh(entry, level, 0))}
      >
        Start again
      </button>
    </Notice>
  );
}
