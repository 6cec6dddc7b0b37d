/** The keys, buttons and pointer of a run. While it is paused, what would steer the dog pans the view. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pixelAt } from '../../../kit/arcade/picture';
import type { Point } from '../../../kit/iso';
import type { KeyAction, KeysPort } from '../../../kit/ports';
import { Icon } from '../../../kit/widgets/icon';
import type { Order } from '../model/run';
import type { Camera } from '../scene/camera';
import { zoomByWheel } from './pasture-picture';

const ORDER_KEYS: Record<string, Order> = {
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowUp: 'north',
  d: 'east',
  s: 'south',
  x: 'south',
  a: 'west',
  w: 'north',
  ' ': 'halt',
};
const PANS: Partial<Record<KeyAction, Order>> = {
  'pan-right': 'east',
  'pan-down': 'south',
  'pan-left': 'west',
  'pan-up': 'north',
};
/** Pixels. */
const PAN = 80;
const WAYS: Record<Order, [number, number]> = {
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  north: [0, -1],
  halt: [0, 0],
};
/** A press this many pixels from the dog is a press on it. */
const ON_THE_DOG = 22;

export interface Helm {
  paused: boolean;
  camera: Camera;
  dog: Point & { order: Order };
  order: (order: Order) => void;
  flipPause: () => void;
  openMenu: () => void;
  redraw: () => void;
}

function steer({ paused, camera, order, redraw }: Helm, way: Order): void {
  if (paused) camera.pan(PAN * WAYS[way][0], PAN * WAYS[way][1]);
  else order(way);
  redraw();
}

export function useKeys(keys: KeysPort, helm: Helm): void {
  const latest = useRef(helm);
  latest.current = helm;
  useLayoutEffect(() => {
    // While paused, the arrows and Space are left to the player's own keys for panning and resuming.
    const own = Object.keys(ORDER_KEYS).filter((key) => !helm.paused || /^\w$/.test(key));
    const listening = keys
      .presses([...own, 'p'])
      .subscribe((key) => (key === 'p' ? latest.current.flipPause() : steer(latest.current, ORDER_KEYS[key])));
    listening.add(
      keys.actions$.subscribe((action) => {
        const { camera, paused, flipPause, openMenu, redraw } = latest.current;
        const pan = PANS[action];
        if (pan && paused) steer(latest.current, pan);
        else if (action === 'pause') flipPause();
        else if (action === 'menu') openMenu();
        else if (action === 'recentre') camera.reset();
        else if (action === 'zoom-in' || action === 'zoom-out') camera.zoomBy(action === 'zoom-in' ? 1 : -1);
        redraw();
      }),
    );
    return () => listening.unsubscribe();
  }, [keys, helm.paused]);
}

/** A press on the pasture sends the dog that way, and one on the dog halts it. */
export function usePointer({ paused, camera, dog, order, redraw }: Helm): JSX.IntrinsicElements['div'] {
  const held = useRef<Point>(null);
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      const [pixel, at] = [(held.current = pixelAt(event)), camera.pixelOf(dog)];
      const [x, y] = [pixel.x - at.x, pixel.y - at.y];
      if (paused) return event.currentTarget.setPointerCapture(event.pointerId);
      if (Math.hypot(x, y) < ON_THE_DOG) order('halt');
      else order(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'east' : 'west') : y > 0 ? 'south' : 'north');
    },
    onPointerMove(event) {
      if (!paused || !held.current || event.buttons !== 1) return;
      const pixel = pixelAt(event);
      camera.pan(held.current.x - pixel.x, held.current.y - pixel.y);
      held.current = pixel;
      redraw();
    },
    onPointerUp: () => (held.current = null),
    onWheel: (event) => (zoomByWheel(camera, event), redraw()),
  };
}

export function Pad({ helm }: { helm: Helm }): JSX.Element {
  const { paused, dog } = helm;
  return (
    <div class="sheepdog-pad" role="group" aria-label={paused ? 'Pan' : 'Orders'}>
      {(['north', 'west', 'halt', 'east', 'south'] as const).map((way) => (
        <button
          key={way}
          type="button"
          class={`arcade-pad ${way}`}
          aria-label={way === 'halt' ? 'Halt' : `${paused ? 'Pan' : 'Run'} ${way}`}
          aria-pressed={!paused && dog.order === way}
          aria-disabled={paused && way === 'halt'}
          onPointerDown={() => paused || steer(helm, way)}
          onClick={({ detail }) => (paused || detail === 0) && steer(helm, way)}
        >
          {way === 'halt' ? <i /> : <Icon name="up" />}
        </button>
      ))}
    </div>
  );
}
