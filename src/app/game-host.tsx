import type { ComponentType, JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
import type { GameEntry } from './games';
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
  load: () => Promise<ComponentType<Props>>;
  props: Props;
}

/** A whole screen that is fetched on demand. */
export function Room<Props extends object>({ noun, load, props }: RoomProps<Props>): JSX.Element {
  const [{ Screen, loadError }, setLoaded] = useState<{ Screen?: ComponentType<Props>; loadError?: unknown }>({});
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useEffect(() => {
    load().then(
      (component) => setLoaded({ Screen: component }),
      (error: unknown) => setLoaded({ loadError: error }),
    );
  }, [load]);

  if (loadError) {
    return (
      <Failure
        title={`The ${noun} could not be loaded`}
        advice="Check the connection, then reload."
        error={loadError}
      />
    );
  }
  if (crash) return <Failure title="Something went wrong" advice="Reload the page to try again." error={crash} />;
  return Screen ? <Screen {...props} /> : <Loading noun={noun} />;
}

/** The rooms of one game share its ports. */
export function GameHost({ services, profile, game, room, load, path }: GameHostProps): JSX.Element {
  const ports = useMemo(() => gamePorts(services, profile, game), [services, profile, game]);
  return <Room key={room} noun="game" load={load} props={{ path, ports }} />;
}
