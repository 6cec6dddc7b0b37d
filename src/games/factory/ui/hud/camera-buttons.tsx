import type { JSX } from 'preact';
import type { KeyAction, KeysPort } from '../../../../kit/ports';
import { Icon } from '../../../../kit/widgets/icon';
import type { Steering } from '../../scene/floor-view';
import { keyed } from '../words';
import './camera.css';

/** Screen pixels for one press of a pan key. */
const PAN_STEP = 48;

export const CAMERA: Partial<Record<KeyAction, (floor: Steering) => void>> = {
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

/** A button goes further than a key, which repeats when held. */
const PANS = [
  ['left', -2, 0],
  ['up', 0, -2],
  ['down', 0, 2],
  ['right', 2, 0],
] as const;

/** Goes right after the floor's host. The arrows, which spare a drag, appear once it is zoomed in. */
export function CameraButtons({ floor, keys }: { floor: Steering | undefined; keys?: KeysPort }): JSX.Element {
  return (
    <div class="camera" role="group" aria-label="View">
      {BUTTONS.map(([action, name]) => (
        <button
          key={action}
          type="button"
          aria-label={name}
          title={keyed(name, keys?.label(action))}
          onClick={() => floor && CAMERA[action]?.(floor)}
        >
          <Icon name={action} />
        </button>
      ))}
      <div class="camera-pan">
        {PANS.map(([way, dx, dy]) => (
          <button
            key={way}
            type="button"
            aria-label={`Pan ${way}`}
            onClick={() => floor?.pan(dx * PAN_STEP, dy * PAN_STEP)}
          >
            <Icon name={dy < 0 || dx < 0 ? 'up' : 'down'} />
          </button>
        ))}
      </div>
    </div>
  );
}
