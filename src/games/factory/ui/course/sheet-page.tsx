/** A level's printable page: its data sheet, or its teacher's notes. */
import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../kit/message-of';
import type { GamePorts } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import { PrintButton } from '../../../../kit/widgets/print-button';
import { buildPlant } from '../../model/build-plant';
import type { Plant } from '../../model/plant';
import { findLevel } from '../catalogue';
import { Notice, levelRefusal, type Refusal } from '../notice';
import { homeOf, routeOf } from '../routes';
import './sheet.css';

export interface SheetScreenProps {
  levelKey: string;
  ports: GamePorts;
}

interface SheetPageProps extends SheetScreenProps {
  name: string;
  Contents: ComponentType<SheetScreenProps & { plant: Plant }>;
  /** The level's other page, if it has one. */
  other?: { name: string; route: string };
}

type Found = Refusal | { caption: string; plant: Plant };

async function find({ levelKey, ports }: SheetScreenProps): Promise<Found> {
  const entry = await findLevel(ports, levelKey);
  return entry?.reading.ok
    ? { caption: entry.caption, plant: buildPlant(entry.reading.value) }
    : levelRefusal(levelKey, entry);
}

export function SheetPage({ levelKey, ports, name, Contents, other }: SheetPageProps): JSX.Element {
  const [found, setFound] = useState<Found>();
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    find({ levelKey, ports }).then(setFound, (error: unknown) =>
      setFound({ title: 'The level could not be opened', why: <p>{messageOf(error)}</p> }),
    );
  }, [levelKey, ports]);

  if (!found) return <div class="factory notice" />;
  if (!('plant' in found)) return <Notice {...found} levelKey={levelKey} ports={ports} />;
  const { caption, plant } = found;
  const home = homeOf(levelKey);
  const link = (route: string, label: string, icon?: 'back' | 'play'): JSX.Element => (
    <button type="button" class="bar-button wordy" onClick={() => ports.navigation.go(route)}>
      {icon && <Icon name={icon} />} {label}
    </button>
  );
  return (
    <div class="factory bar-page">
      <header>
        {link(home.route, home.label, 'back')}
        <h1>
          {name}
          <span class="visually-hidden">: {plant.level.title}</span>
        </h1>
        {other && link(other.route, other.name)}
        <PrintButton sheet={sheet} title={`${name}: ${plant.level.title}`} class="bar-button wordy" />
        {link(routeOf(levelKey), 'Play', 'play')}
      </header>
      <main tabIndex={0}>
        <article ref={sheet} class="sheet paper">
          <h2>
            <small>
              {caption} · {name}
            </small>{' '}
            {plant.level.title}
          </h2>
          <Contents plant={plant} levelKey={levelKey} ports={ports} />
        </article>
      </main>
    </div>
  );
}
