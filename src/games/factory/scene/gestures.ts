import type { Point } from '../../../kit/iso';

/** CSS pixels that a press may wander and still be a tap. */
const TAP_SLOP = { touch: 10, other: 6 };
/** The change in the distance between two fingers that makes one zoom step. */
const PINCH_RATIO = 1.3;
/** Pixels of scrolling for one zoom step: a mouse's notch is more, and a touchpad adds up to it. */
const WHEEL_STEP = 50;
const WHEEL_LINE = 40;
/** A touchpad's pinch arrives as a slow scroll with Ctrl held. */
const PINCH_WHEEL_GAIN = 3;

/** Something that a drag has taken hold of. */
export interface Grip {
  move(to: Point): void;
  /** It is not dropped if the browser or a second finger took the drag over. */
  release(dropped: boolean): void;
}

/** Points and distances are in CSS pixels, from the element's corner. */
export interface GestureHandlers {
  tap(at: Point): void;
  /** `undefined` when the pointer has left. */
  hover(at: Point | undefined): void;
  /** Asked as a drag begins. One that takes hold of nothing moves the view. */
  grab?(at: Point): Grip | undefined;
  drag(dx: number, dy: number): void;
  zoom(steps: number, at: Point): void;
}

/** Turns mouse, pen and touch input into taps, drags and zoom steps, until `signal` aborts. */
export function listenForGestures(element: HTMLElement, handlers: GestureHandlers, signal: AbortSignal): void {
  const pressed = new Map<number, Point>();
  let dragging = false;
  let grip: Grip | undefined;
  let pinchSpan = 0;
  let scrolled = 0;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function span(): number {
    const [a, b] = pressed.values();
    return Math.hypot(a.x - b.x, a.y - b.y);
  }

  function letGo(dropped: boolean): void {
    grip?.release(dropped);
    grip = undefined;
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    letGo(false);
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    dragging = pressed.size > 1;
    if (dragging) pinchSpan = span();
  }

  function pinch(): void {
    const [a, b] = pressed.values();
    const steps = Math.trunc(Math.log(span() / pinchSpan) / Math.log(PINCH_RATIO));
    if (steps === 0) return;
    pinchSpan = span();
    if (Number.isFinite(steps)) handlers.zoom(steps, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from) {
      handlers.hover(to);
      return;
    }
    if (!dragging) {
      if (Math.hypot(to.x - from.x, to.y - from.y) <= TAP_SLOP[event.pointerType === 'touch' ? 'touch' : 'other'])
        return;
      dragging = true;
      grip = handlers.grab?.(from);
    }
    if (grip) return grip.move(to);
    pressed.set(event.pointerId, to);
    handlers.drag((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    if (pressed.size > 1) pinch();
  }

  function release(event: PointerEvent): void {
    if (!pressed.delete(event.pointerId)) return;
    letGo(event.type === 'pointerup');
    if (event.type === 'pointerup' && !dragging) handlers.tap(pointOf(event));
    handlers.hover(event.pointerType === 'touch' ? undefined : pointOf(event));
  }

  function scroll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_LINE) * (event.ctrlKey ? PINCH_WHEEL_GAIN : 1);
    scrolled = scrolled * pixels < 0 ? pixels : scrolled + pixels;
    if (Math.abs(scrolled) < WHEEL_STEP) return;
    handlers.zoom(-Math.sign(scrolled), pointOf(event));
    scrolled = 0;
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('pointerleave', () => handlers.hover(undefined), { signal });
  element.addEventListener('wheel', scroll, { signal, passive: false });
}
