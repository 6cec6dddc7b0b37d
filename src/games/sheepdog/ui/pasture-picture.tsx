import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Picture, type PictureProps } from '../../../kit/arcade/picture';
import type { Point } from '../../../kit/iso';
import { Icon } from '../../../kit/widgets/icon';
import type { Camera } from '../scene/camera';
import type { Sight } from '../scene/sight';
import './sheepdog.css';

/** `look` is asked for each frame. */
export function PasturePicture({ look, ...props }: Omit<PictureProps, 'load'> & { look: () => Sight }): JSX.Element {
  const looking = useRef(look);
  looking.current = look;
  const load: PictureProps['load'] = async () => {
    const { showPasture } = await import('../scene/view');
    return (host) => showPasture(host, () => looking.current());
  };
  return <Picture load={load} {...props} />;
}

/** The pixel of the picture that a pointer is at. */
export function pixelAt({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { x, y } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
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
