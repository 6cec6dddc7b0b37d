/** The game's routes: the list, `level/<key>`, `shared/<pack>`, `play/<key>` and `design/<id>`. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRecords } from '../../../kit/arcade/use-records';
import { Drawer } from '../../../kit/drafts/drawer';
import { DraftShelf } from '../../../kit/drafts/shelf';
import { useUpkeep } from '../../../kit/drafts/use-upkeep';
import type { GamePorts, GameProps } from '../../../kit/ports';
import { SHARED } from '../../../kit/share/link-route';
import { onDemand } from '../../../kit/widgets/on-demand';
import { Board, type Pastures } from '../designer/board';
import { levelFaults } from '../model/faults';
import { readStoredDraft } from '../model/records';
import { bestAt, loadCatalogue, nextInSeries } from './catalogue';
import { PlayScreen } from './play-screen';
import { TitleScreen } from './title-screen';

const DesignScreen = onDemand(async () => (await import('../designer/design-screen')).DesignScreen);

interface RoomProps {
  ports: GamePorts;
  drawer: Pastures;
}

function Playing({ levelKey, ports, drawer }: RoomProps & { levelKey: string }): JSX.Element {
  const [catalogue, again] = useRecords(() => loadCatalogue(ports));
  const entry = catalogue?.entries.find(({ key }) => key === levelKey);
  const playable = useMemo(() => entry && levelFaults(entry.level).length === 0, [entry]);
  if (!catalogue) return <div class="arcade" />;
  if (!entry || !playable) return <TitleScreen ports={ports} drawer={drawer} wanted={levelKey} />;
  const next = nextInSeries(catalogue.entries, entry);
  return (
    <PlayScreen
      level={entry.level}
      ports={ports}
      record={{
        key: levelKey,
        save: catalogue.saves.find(({ level }) => level === levelKey)?.data,
        best: bestAt(catalogue, levelKey)?.score,
        onOvertaken: () => again(true),
      }}
      leave={`/sheepdog/level/${levelKey}`}
      next={next && `/sheepdog/play/${next.key}`}
    />
  );
}

export function SheepdogGame({ path: [room, name = '', ...rest], ports }: GameProps): JSX.Element {
  const drawer: Pastures = useMemo(
    () => new Drawer(new DraftShelf(ports.drafts, readStoredDraft), ({ level }) => new Board(level)),
    [ports],
  );
  useUpkeep(drawer, ports.arrivals$);
  const [key, props] = [`${room}/${name}`, { ports, drawer }];
  if (room === 'play') return <Playing key={key} {...props} levelKey={name} />;
  if (room === 'design') return <DesignScreen key={key} {...props} id={name} testing={rest[0] === 'test'} />;
  if (room === SHARED) return <TitleScreen key={key} {...props} packed={name} />;
  return <TitleScreen key={key} {...props} wanted={room === 'level' ? name : undefined} />;
}
