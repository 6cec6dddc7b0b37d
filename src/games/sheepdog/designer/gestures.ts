/** What the pointer and the keys do on the designer's pasture. A drag changes the level only as it ends, inside the view. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pixelAt } from '../../../kit/arcade/picture';
import type { Point } from '../../../kit/iso';
import { clashOf } from '../model/faults';
import { nameOf, planOf, type Thing } from '../model/level';
import type { Camera } from '../scene/camera';
import type { Marks } from '../scene/sight';
import { zoomByWheel } from '../ui/pasture-picture';
import type { Board } from './board';
import {
  SNAP,
  drawn,
  handleOf,
  moved,
  nextThing,
  onPasture,
  pressed,
  stretched,
  thingAt,
  withPlan,
  type Plan,
  type Tool,
} from './pieces';

/** Pixels. */
const SLOP = 5;
const HANDLE = 12;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Drag {
  pointer: number;
  /** The pixel where it began. */
  from: Point;
  begun: boolean;
  /** A drag on bare grass with no tool has none, and pans. */
  edit?: { verb: string; thing: Thing; planAt: (to: Point, begun: boolean) => Plan };
}

function editAt(board: Board, tool: Tool | undefined, from: Point, pixel: number): Drag['edit'] {
  const { level } = board;
  const chosen = board.history.selected$.value;
  const handle = chosen && handleOf(level, chosen);
  if (chosen && handle && Math.hypot(handle.x - from.x, handle.y - from.y) < HANDLE * pixel) {
    const feature = level.features[chosen.index];
    const planAt = (to: Point): Plan =>
      stretched(feature, onPasture(level, { x: handle.x + to.x - from.x, y: handle.y + to.y - from.y }));
    return { verb: 'Resize', thing: chosen, planAt: (to, begun) => (begun ? planAt(to) : feature) };
  }
  // With a tool in hand, a new thing may begin right beside an old one.
  const thing = thingAt(level, from, tool && tool !== 'gate' ? 0 : SLOP * pixel);
  if (thing) {
    const plan = planOf(level, thing);
    return { verb: 'Move', thing, planAt: (to, begun) => (begun ? moved(plan, to.x - from.x, to.y - from.y) : plan) };
  }
  if (!tool) return undefined;
  const planAt = (to: Point, begun: boolean): Plan =>
    begun ? drawn(tool, level, onPasture(level, from), onPasture(level, to)) : pressed(tool, level, from);
  return { verb: 'Add', thing: nextThing(level, planAt(from, false)), planAt };
}

export interface Gestures {
  on: JSX.IntrinsicElements['div'];
  ghost: Marks['ghost'];
}

export function useGestures(board: Board, camera: Camera, tool: Tool | undefined, redraw: () => void): Gestures {
  const drag = useRef<Drag>(null);
  const [ghost, setGhost] = useState<Marks['ghost']>();
  const inView = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < camera.width && y < camera.height;
  function letGo(): void {
    drag.current = null;
    setGhost(undefined);
  }

  /** With a tool in hand. A press on a thing of the step's own kind only chooses it. */
  function pressOn(thing: Thing, at: Point): void {
    const plan = planOf(board.level, thing);
    if (tool === 'gate' && 'kind' in plan && plan.kind === 'fence') board.cutGate(thing, at);
    else if (thing.list !== (tool === 'sheep' ? 'sheep' : 'features'))
      board.refuse(`Nothing was added: ${nameOf(board.level, thing)} is there.`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const chosen = board.history.selected$.value;
    const arrow = ARROWS[key] as [number, number] | undefined;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key === 'Escape' && drag.current) letGo();
    else if (drag.current) return;
    else if (key === 'Escape') board.history.select(undefined);
    else if (key === 'Enter' && tool) board.addNear(tool, camera.middle);
    else if ((key === 'Delete' || key === 'Backspace') && chosen) board.remove(chosen);
    else if (key === '+' || key === '=' || key === '-') camera.zoomBy(key === '-' ? -1 : 1);
    else if (!arrow) return;
    else if (!chosen) camera.pan(60 * arrow[0], 60 * arrow[1]);
    else {
      const by = shiftKey ? 4 * SNAP : SNAP;
      board.put('Move', chosen, moved(planOf(board.level, chosen), by * arrow[0], by * arrow[1]), 'nudge');
    }
    event.preventDefault();
    redraw();
  }

  const on: Gestures['on'] = {
    onKeyDown,
    onWheel(event) {
      camera.centre ??= camera.placeAt(pixelAt(event).x, pixelAt(event).y);
      zoomByWheel(camera, event);
      redraw();
    },
    onPointerDown(event) {
      if (event.button !== 0 || drag.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const from = pixelAt(event);
      const edit = editAt(board, tool, camera.placeAt(from.x, from.y), 1 / camera.scale);
      drag.current = { pointer: event.pointerId, from, begun: false, edit };
      if (edit?.verb !== 'Add') board.history.select(edit?.thing);
    },
    onPointerMove(event) {
      const { current } = drag;
      if (current?.pointer !== event.pointerId) return;
      const [pixel, { from, edit }] = [pixelAt(event), current];
      current.begun ||= Math.hypot(pixel.x - from.x, pixel.y - from.y) > SLOP;
      if (!edit) {
        camera.pan(from.x - pixel.x, from.y - pixel.y);
        current.from = pixel;
        return redraw();
      }
      if (!current.begun || !inView(pixel)) return setGhost(undefined);
      const level = withPlan(board.level, edit.thing, edit.planAt(camera.placeAt(pixel.x, pixel.y), true));
      setGhost({ level, thing: edit.thing, refused: clashOf(level, edit.thing) !== undefined });
    },
    onPointerUp(event) {
      const { current } = drag;
      if (current?.pointer !== event.pointerId) return;
      const [pixel, { edit, begun }] = [pixelAt(event), current];
      letGo();
      if (edit?.verb === 'Move' && tool && !begun) return pressOn(edit.thing, camera.placeAt(pixel.x, pixel.y));
      if (edit && inView(pixel)) board.put(edit.verb, edit.thing, edit.planAt(camera.placeAt(pixel.x, pixel.y), begun));
    },
    onPointerCancel: letGo,
  };
  return { on, ghost };
}
