import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useValue } from '../kit/use-value';
import type { GameEntry } from './games';
import { downloadRoom } from './loading/download';
import { update$ } from './offline/updates';
import { Failure, Loading } from './pages/messages';
import { gamePorts, type Services } from './services';

interface GameHostProps extends GameEntry {
  services: Services;
  profile: string;
  /** The first word of the route. */
  room: string;
  path: string[];
}

interface RoomProps<Props> {
  /** Such as "game". */
  noun: string;
  /** Under which the build has listed its files. */
  name?: string;
  load: () => Promise<ComponentType<Props>>;
  props: Props;
}

interface Arrival<Props> {
  share?: number;
  Screen?: ComponentType<Props>;
  error?: unknown;
}

/** A whole screen that is fetched on demand. */
export function Room<Props extends object>({ noun, name, load, props }: RoomProps<Props>): JSX.Element {
  const [{ share, Screen, error }, setArrival] = useState<Arrival<Props>>({});
  const [tries, setTries] = useState(1);
  const update = useValue(update$);
  useEffect(() => {
    setArrival({});
    downloadRoom(name ?? '', (done) => setArrival({ share: done }))
      .then(load)
      .then(
        (component) => setArrival({ Screen: component }),
        (cause: unknown) => setArrival({ error: cause }),
      );
  }, [name, load, tries]);

  if (!error) return Screen ? <Screen {...props} /> : <Loading noun={noun} share={share} />;
  const title = `The ${noun} could not be loaded`;
  if (update === 'gone') return <Failure title={title} advice="Reload to get the new version." error={error} />;
  const advice = 'Check the connection, then try again. If that does not help, reload.';
  return <Failure title={title} advice={advice} error={error} onRetry={() => setTries(tries + 1)} />;
}

/** The rooms of one game share its ports. */
export function GameHost({ services, profile, game, room, load, path }: GameHostProps): JSX.Element {
  const ports = useMemo(() => gamePorts(services, profile, game), [services, profile, game]);
  return <Room key={room} noun="game" name={room} load={load} props={{ path, ports }} />;
}
