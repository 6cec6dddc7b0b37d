import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Subscription, asyncScheduler, throttleTime } from 'rxjs';
import { standingsOf } from '../../analysis/stalls';
import { troublesOf } from '../../analysis/troubles';
import type { FloorView } from '../../scene/floor-view';
import { floorLabels } from '../floor-labels';
import { CameraButtons } from '../hud/camera-buttons';
import type { Reel } from './reel';

/** Real milliseconds between redraws of text while the replay plays. */
export const TEXT_REFRESH_MS = 200;

function follow(floor: FloorView, reel: Reel): Subscription {
  const label = (): void =>
    floor.setLabels(floorLabels(reel.factory, troublesOf(reel.factory, standingsOf(reel.factory))));
  const subscription = new Subscription(() => floor.destroy());
  subscription.add(reel.events$.subscribe((event) => floor.notice(event)));
  subscription.add(
    reel.shown$.subscribe(() => {
      floor.show(reel.factory);
      floor.draw();
    }),
  );
  subscription.add(
    reel.shown$.pipe(throttleTime(TEXT_REFRESH_MS, asyncScheduler, { trailing: true })).subscribe(label),
  );
  floor.show(reel.factory);
  label();
  return subscription;
}

/** The real floor, showing wherever the reel stands. */
export function ReplayFloor({ reel }: { reel: Reel }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [floor, setFloor] = useState<FloorView | 'failed'>();
  useEffect(() => {
    // A subscription that is already closed ends whatever is added to it.
    const mounted = new Subscription();
    async function mount(): Promise<void> {
      const { createFloor } = await import('../../scene/floor');
      if (mounted.closed || !host.current) return;
      const made = await createFloor({ host: host.current, factory: reel.factory, onPick: () => {} });
      mounted.add(follow(made, reel));
      setFloor(made);
    }
    mount().catch(() => setFloor('failed'));
    return () => mounted.unsubscribe();
  }, [reel]);

  return (
    <div class="replay-floor">
      <div ref={host} class="replay-host" role="img" aria-label="The factory floor at this moment of the replay" />
      {typeof floor === 'object' ? (
        <CameraButtons floor={floor} />
      ) : (
        <p role="status">{floor ? 'The floor could not be drawn. Reload to try again.' : 'Building the factory…'}</p>
      )}
    </div>
  );
}
