/** Mounts the Phaser floor, keeps it in step with the session, and gives it its camera controls. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { KeyAction, KeysPort } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import type { FloorLabel, FloorView, Subject } from '../../scene/floor-view';
import { useDesk } from '../desk';
import { floorLabels } from '../floor-labels';

/** Screen pixels for one press of a pan key. */
const PAN_STEP = 48;

const CAMERA: Partial<Record<KeyAction, (floor: FloorView) => void>> = {
  'pan-left': (floor) => floor.pan(-PAN_STEP, 0),
  'pan-right': (floor) => floor.pan(PAN_STEP, 0),
  'pan-up': (floor) => floor.pan(0, -PAN_STEP),
  'pan-down': (floor) => floor.pan(0, PAN_STEP),
  'zoom-in': (floor) => floor.zoom(1),
  'zoom-out': (floor) => floor.zoom(-1),
  'rotate-left': (floor) => floor.rotate(-1),
  'rotate-right': (floor) => floor.rotate(1),
  recentre: (floor) => floor.recentre(),
};

const BUTTONS = [
  ['zoom-in', 'Zoom in'],
  ['zoom-out', 'Zoom out'],
  ['rotate-left', 'Rotate left'],
  ['rotate-right', 'Rotate right'],
  ['recentre', 'Fit the floor'],
] as const;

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
    <>
      <div ref={host} class="floor-host" />
      {!floor && (
        <p class="floor-status" role="status">
          {failed
            ? 'The floor could not be drawn. The panels still work; reload to try again.'
            : 'Building the factory…'}
        </p>
      )}
      <div class="camera" role="group" aria-label="View">
        {BUTTONS.map(([action, name]) => (
          <button
            key={action}
            type="button"
            aria-label={name}
            title={`${name} (${keys.label(action)})`}
            onClick={() => floor && CAMERA[action]?.(floor)}
          >
            <Icon name={action} />
          </button>
        ))}
      </div>
    </>
  );
}
