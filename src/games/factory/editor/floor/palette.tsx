/** What can be put on the floor. A press finds it a place, and a drag chooses one. */
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../../kit/iso';
import type { Grip } from '../../scene/gestures';
import type { Fitting } from './commands';

const FITTINGS: [fitting: Fitting, name: string, about: string][] = [
  ['receiving', 'Receiving', 'Where bought parts arrive'],
  ['process', 'Workshop', 'Where machines make things'],
  ['storage', 'Store', 'Racks where stock can wait'],
  ['dispatch', 'Dispatch', 'Where orders leave'],
  ['wall', 'Wall', 'People must walk round it'],
];
/** CSS pixels that a press may wander and still be a press. */
const SLOP = 10;

export interface PaletteProps {
  onAdd: (fitting: Fitting) => void;
  /** Gives a grip that takes points in the window. */
  onTake: (fitting: Fitting) => Grip | undefined;
}

function Portrait({ fitting }: { fitting: Fitting }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // The button is whole without its picture.
    import('./portraits')
      .then(({ paintPortrait }) => canvas.current && paintPortrait(canvas.current, fitting))
      .catch(() => undefined);
  }, [fitting]);
  return <canvas ref={canvas} width={72} height={64} aria-hidden="true" />;
}

export function Palette({ onAdd, onTake }: PaletteProps): JSX.Element {
  const press = useRef<{ from?: Point; grip?: Grip }>({});

  function move({ clientX: x, clientY: y }: PointerEvent, fitting: Fitting): void {
    const { from } = press.current;
    if (!from) return;
    if (Math.hypot(x - from.x, y - from.y) > SLOP) press.current.grip ??= onTake(fitting);
    press.current.grip?.move({ x, y });
  }

  function release({ type }: PointerEvent): void {
    press.current.from = undefined;
    press.current.grip?.release(type === 'pointerup');
  }

  return (
    <div class="editor-palette" role="group" aria-label="Add to the floor">
      {FITTINGS.map(([fitting, name, about]) => (
        <button
          key={fitting}
          type="button"
          aria-label={`Add ${name}`}
          title={about}
          onPointerDown={({ button, currentTarget, pointerId, clientX: x, clientY: y }) => {
            press.current = button === 0 ? { from: { x, y } } : {};
            currentTarget.setPointerCapture(pointerId);
          }}
          onPointerMove={(event) => move(event, fitting)}
          onPointerUp={release}
          onPointerCancel={release}
          // A drag ends in a click too. One from the keyboard has a `detail` of 0.
          onClick={({ detail }) => (detail === 0 || !press.current.grip) && onAdd(fitting)}
        >
          <Portrait fitting={fitting} /> {name}
        </button>
      ))}
    </div>
  );
}
