import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { GameProps } from '../kit/ports';
import type { LoadGame } from './games';
import { Failure, Loading } from './pages/messages';
import { gamePorts, type Services } from './services';

interface GameHostProps {
  services: Services;
  profile: string;
  game: string;
  load: LoadGame;
  path: string[];
}

export function GameHost({ services, profile, game, load, path }: GameHostProps): JSX.Element {
  const ports = useMemo(() => gamePorts(services, profile, game), [services, profile, game]);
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
