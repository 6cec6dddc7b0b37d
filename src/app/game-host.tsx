import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { GameProps } from '../kit/ports';
import type { GameEntry, LoadGame } from './games';
import { Failure, Loading } from './pages/messages';
import { gamePorts, type Services } from './services';

interface GameHostProps extends GameEntry {
  services: Services;
  profile: string;
  /** The first word of the route. */
  room: string;
  path: string[];
}

function Room({ load, path, ports }: GameProps & { load: LoadGame }): JSX.Element {
  const [{ Game, loadError }, setLoaded] = useState<{ Game?: ComponentType<GameProps>; loadError?: unknown }>({});
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useEffect(() => {
    load().then(
      (component) => setLoaded({ Game: component }),
      (error: unknown) => setLoaded({ loadError: error }),
    );
  }, [load]);

  if (loadError) {
    return (
      <Failure title="The game could not be loaded" advice="Check the connection, then reload." error={loadError} />
    );
  }
  if (crash) return <Failure title="Something went wrong" advice="Reload the page to try again." error={crash} />;
  return Game ? <Game path={path} ports={ports} /> : <Loading />;
}

/** The rooms of one game share its ports. */
export function GameHost({ services, profile, game, room, load, path }: GameHostProps): JSX.Element {
  const ports = useMemo(() => gamePorts(services, profile, game), [services, profile, game]);
  return <Room key={room} load={load} path={path} ports={ports} />;
}
