import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pairwise } from 'rxjs';
import { useValue } from '../../kit/use-value';
import { Dialog } from '../../kit/widgets/dialog';
import { GAMES } from '../games';
import type { Services } from '../services';
import { KeepWork, whyUnkept } from '../trouble/keep-work';
import { update$ } from './updates';

/** Nothing is under way on the main menu, and whoever leaves it expects a new screen. */
function updateOnLeavingMenu(services: Services): () => void {
  const subscription = services.router.path$.pipe(pairwise()).subscribe(([from]) => {
    if (update$.value && from.length === 0 && !whyUnkept(services)) location.reload();
  });
  return () => subscription.unsubscribe();
}

/** A strip above the page. It keeps out of a game, unless the game cannot go on without the new version. */
export function UpdateNotice({ services }: { services: Services }): JSX.Element | null {
  const update = useValue(update$);
  const [room] = useValue(services.router.path$);
  const [asking, setAsking] = useState(false);
  useEffect(() => updateOnLeavingMenu(services), [services]);
  if (!update || (update === 'ready' && GAMES.has(room))) return null;

  async function reload(): Promise<void> {
    if (whyUnkept(services)) setAsking(true);
    else if (await services.router.mayLeave()) location.reload();
  }

  return (
    <>
      <section class={`storage-notice update-${update}`} aria-label="Update">
        <span role={update === 'ready' ? 'status' : 'alert'}>
          {update === 'ready'
            ? 'A new version of Shopfloor is ready.'
            : 'Shopfloor has been updated, and part of this version has gone. Reload to go on.'}
        </span>
        <button type="button" class="button small" onClick={() => void reload()}>
          Reload
        </button>
      </section>
      {asking && (
        <Dialog wide title="Before you reload" onClose={() => setAsking(false)}>
          <KeepWork services={services} />
        </Dialog>
      )}
    </>
  );
}
