/** Opens the level that a route names: its saved run if there is one, or else a new setup. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import type { GamePorts, ProgressPort } from '../../../kit/ports';
import type { Level } from '../model/format/level-schema';
import { findLevel, type LevelEntry } from './catalogue';
import { Notice, levelRefusal, type Refusal } from './notice';
import { PlayScreen } from './play-screen';
import { asEarlier, freshSitting, openSitting, type Sitting } from './session/open-session';

type Opening =
  | { kind: 'loading' }
  | ({ kind: 'refused' } & Refusal)
  | { kind: 'bad-save'; entry: LevelEntry; level: Level; why: string }
  | { kind: 'open'; entry: LevelEntry; level: Level; sitting: Sitting; round: number };

async function open(progress: ProgressPort, key: string): Promise<Opening> {
  const entry = await findLevel(progress, key);
  if (!entry?.reading.ok) return { kind: 'refused', ...levelRefusal(key, entry) };
  const level = entry.reading.value;
  try {
    const sitting = await openSitting(progress, key, level, entry.text);
    return { kind: 'open', entry, level, sitting, round: 0 };
  } catch (error) {
    return { kind: 'bad-save', entry, level, why: messageOf(error) };
  }
}

export function LevelScreen({ levelKey, ports }: { levelKey: string; ports: GamePorts }): JSX.Element {
  const [opening, setOpening] = useState<Opening>({ kind: 'loading' });
  useEffect(() => {
    open(ports.progress, levelKey).then(setOpening, (error: unknown) =>
      setOpening({ kind: 'refused', title: 'The level could not be opened', why: <p>{messageOf(error)}</p> }),
    );
  }, [ports, levelKey]);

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
    const restart = (sameLuck: boolean): void => startAfresh(entry, level, round + 1, sitting, sameLuck);
    return <PlayScreen key={round} entry={entry} sitting={sitting} ports={ports} onRestart={restart} />;
  }
  if (opening.kind === 'refused') return <Notice {...opening} ports={ports} />;
  return (
    <Notice
      title="Your saved run cannot be opened"
      why={<p>{opening.why} Starting again replaces it.</p>}
      ports={ports}
    >
      <button type="button" class="button" onClick={() => startAfresh(opening.entry, opening.level, 0)}>
        Start again
      </button>
    </Notice>
  );
}
