import type { JSX } from 'preact';
import { Picture, type PictureProps } from '../../../kit/arcade/picture';
import { Icon } from '../../../kit/widgets/icon';
import type { Camera } from '../scene/camera';
import type { Sight } from '../scene/sight';
import './sheepdog.css';

export function PasturePicture(props: Omit<PictureProps<Sight>, 'load'>): JSX.Element {
  return <Picture load={async () => (await import('../scene/view')).showPasture} {...props} />;
}

/** Real milliseconds. A touchpad sends dozens of turns for one stroke. */
const WHEEL_REST_MS = 150;
let lastTurn = 0;

export function zoomByWheel(camera: Camera, event: WheelEvent): void {
  event.preventDefault();
  if (event.deltaY === 0 || event.timeStamp - lastTurn < WHEEL_REST_MS) return;
  lastTurn = event.timeStamp;
  camera.zoomBy(event.deltaY < 0 ? 1 : -1);
}

export function ZoomButtons({ camera, onChange }: { camera: Camera; onChange: () => void }): JSX.Element {
  const buttons = [
    ['Zoom in', 'zoom-in', () => camera.zoomBy(1)],
    ['Zoom out', 'zoom-out', () => camera.zoomBy(-1)],
    ['Usual view', 'recentre', () => camera.reset()],
  ] as const;
  return (
    <div class="sheepdog-zoom">
      {buttons.map(([name, icon, act]) => (
        <button
          key={name}
          type="button"
          class="arcade-pad"
          aria-label={name}
          title={name}
          onClick={() => (act(), onChange())}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
