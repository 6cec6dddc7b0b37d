import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon';

export function FullscreenOption(): JSX.Element {
  const [active, setActive] = useState(Boolean(document.fullscreenElement));
  const [refused, setRefused] = useState(!document.fullscreenEnabled);
  useLayoutEffect(() => {
    const update = (): void => setActive(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', update);
    return () => document.removeEventListener('fullscreenchange', update);
  }, []);
  const toggle = (): void => {
    (active ? document.exitFullscreen() : document.documentElement.requestFullscreen()).then(
      () => setRefused(false),
      () => setRefused(true),
    );
  };
  return (
    <section>
      <h2>Screen</h2>
      <button type="button" class="button" disabled={!document.fullscreenEnabled} onClick={toggle}>
        <Icon name="fullscreen" /> {active ? 'Leave fullscreen' : 'Fullscreen'}
      </button>
      {refused && (
        <p class="shell-hint" role="status">
          Fullscreen is not allowed here, by the browser or by the page that holds the game.
        </p>
      )}
    </section>
  );
}
