import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { skip } from 'rxjs';
import { Dialog } from '../../kit/widgets/dialog';
import { useHeading } from '../../kit/widgets/use-heading';
import { GAMES } from '../games';
import { Details } from '../pages/messages';
import type { Services } from '../services';
import { KeepWork } from './keep-work';
import './trouble.css';
import { unexpected$ } from './unexpected';

const TITLE = 'Something went wrong';

interface Trouble {
  error: unknown;
  /** The app has been taken off the screen. */
  stopped: boolean;
}

interface NetProps {
  services: Services;
  children: ComponentChildren;
}

function Stopped({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="shell-message">
      <h1 ref={useHeading(TITLE)} tabIndex={-1}>
        {TITLE}
      </h1>
      {children}
    </main>
  );
}

/**
 * Catches whatever nothing else has. A game is closed, which stops its clock and saves its run. Any other page stays
 * under a dialog if it can still be drawn, so that nothing typed into it is lost.
 */
export function SafetyNet({ services, children }: NetProps): JSX.Element {
  const { router, overlay$ } = services;
  const [trouble, setTrouble] = useState<Trouble>();
  const [crash, forgetCrash] = useErrorBoundary((error) => {
    console.error(error);
    setTrouble({ error, stopped: true });
  }) as [unknown, () => void];

  function carryOn(): void {
    overlay$.value?.close();
    forgetCrash();
    setTrouble(undefined);
  }

  useLayoutEffect(() => {
    const subscription = unexpected$.subscribe((error) =>
      setTrouble((first) => first ?? { error, stopped: GAMES.has(router.path$.value[0]) }),
    );
    subscription.add(router.path$.pipe(skip(1)).subscribe(carryOn));
    return () => subscription.unsubscribe();
  }, [router]);

  const advice = trouble && (
    <>
      <KeepWork services={services}>
        <button type="button" class="button primary" onClick={carryOn}>
          Carry on
        </button>
        <a class="button" href="#/" onClick={() => router.path$.value.length === 0 && carryOn()}>
          Main menu
        </a>
      </KeepWork>
      <Details error={trouble.error} />
    </>
  );
  if (crash || trouble?.stopped) return <Stopped>{advice}</Stopped>;
  return (
    <>
      {children}
      {trouble && (
        <Dialog wide title={TITLE} onClose={carryOn}>
          {advice}
        </Dialog>
      )}
    </>
  );
}
