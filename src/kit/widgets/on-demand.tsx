import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../message-of';

/** A component whose code is fetched when it is first shown, which keeps it out of the download before play. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): JSX.Element | null {
    const [{ Loaded, failure }, setOutcome] = useState<{ Loaded?: ComponentType<Props>; failure?: string }>({
      Loaded: loaded,
    });
    useEffect(() => {
      load().then(
        (component) => setOutcome({ Loaded: (loaded = component) }),
        (error: unknown) => setOutcome({ failure: messageOf(error) }),
      );
    }, []);
    if (failure === undefined) return Loaded ? <Loaded {...props} /> : null;
    return <p role="alert">This could not be loaded. Check the connection, then reload. ({failure})</p>;
  };
}
