/** Mounts the Phaser floor, keeps it in step with the session, and gives it its camera controls. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { KeysPort } from '../../../../kit/ports';
import type { FloorLabel, FloorView, Subject } from '../../scene/floor-view';
import { useDesk } from '../desk';
import { floorLabels } from '../floor-labels';
import { CAMERA, CameraButtons } from './camera-buttons';

export interface FloorStageProps {
  keys: KeysPort;
  subject: Subject | undefined;
  /** A label of the caller's own, beside the floor's. */
  callout?: FloorLabel;
  onPick: (subject: Subject | undefined) => void;
}

export function FloorStage({ keys, subject, callout, onPick }: FloorStageProps): JSX.Element {
  const { session, factory, troubles } = useDesk();
  const host = useRef<HTMLDivElement>(null);
  const pick = useRef(onPick);
  pick.current = onPick;
  const [floor, setFloor] = useState<FloorView>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    let wanted = true;
    let made: FloorView | undefined;
    async function mount(element: HTMLElement): Promise<void> {
      const { createFloor } = await import('../../scene/floor');
      if (!wanted) return;
      made = await createFloor({ host: element, factory: session.factory, onPick: (picked) => pick.current(picked) });
      if (wanted) setFloor(made);
      else made.destroy();
    }
    if (host.current) mount(host.current).catch(() => setFailed(true));
    return () => {
      wanted = false;
      made?.destroy();
    };
  }, [session]);

  useEffect(() => {
    if (!floor) return undefined;
    const subscription = session.advanced$.subscribe(() => floor.draw());
    subscription.add(session.changed$.subscribe(() => floor.draw()));
    subscription.add(session.events$.subscribe((event) => session.rushing || floor.notice(event)));
    subscription.add(keys.actions$.subscribe((action) => CAMERA[action]?.(floor)));
    return () => subscription.unsubscribe();
  }, [floor, session, keys]);

  useEffect(() => floor?.show(factory), [floor, factory]);
  useEffect(() => floor?.select(subject), [floor, subject]);
  useEffect(
    () => floor?.setLabels(floorLabels(factory, troubles).concat(callout ?? [])),
    [floor, factory, troubles, callout],
  );

  return (
    <div class="floor-picture">
      <div ref={host} class="floor-host" role="img" aria-label="A picture of the floor. Text view gives it in words." />
      <CameraButtons floor={floor} keys={keys} />
      {!floor && (
        <p class="floor-status" role="status">
          {failed
            ? 'The floor could not be drawn. Text view and the panels still work; reload to try again.'
            : 'Building the factory…'}
        </p>
      )}
    </div>
  );
}
