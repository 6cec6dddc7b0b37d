/** Turns keys, buttons and a pointer into the controls for each step. */
import { clamp, type Point } from '../../../kit/iso';
import { BOUNDS, type Controls } from '../model/helicopter';
import type { Body } from '../model/sky';
import { MOVES, type Bindings, type Move } from './bindings';

/** Units from its target at which the helicopter starts to ease off, and steps of its drift that it allows for. */
const EASING = 36;
const DRIFT = 4;

export class Stick {
  private keys = new Set<Move>();
  private readonly buttons = new Set<Move>();
  /** Pressed since the last step, so that a tap between two slow frames still counts. */
  private readonly tapped = new Set<Move>();
  private target: Point | undefined;

  hold(down: ReadonlySet<string>, bindings: Bindings): void {
    const moves = MOVES.filter((move) => bindings[move].some((key) => down.has(key)));
    for (const move of moves) if (!this.keys.has(move)) this.tapped.add(move);
    this.keys = new Set(moves);
  }

  press(move: Move): void {
    this.buttons.add(move);
    this.tapped.add(move);
  }

  release(move: Move): void {
    this.buttons.delete(move);
  }

  /** It flies there, unless a key takes over. */
  flyTo({ x, y }: Point): void {
    this.target = { x: clamp(x, BOUNDS.left, BOUNDS.right), y: clamp(y, BOUNDS.top, BOUNDS.bottom) };
  }

  letGo(): void {
    for (const moves of [this.keys, this.buttons, this.tapped]) moves.clear();
    this.target = undefined;
  }

  read({ x, y, dx, dy }: Body): Controls {
    const on = (move: Move): boolean => this.keys.has(move) || this.buttons.has(move) || this.tapped.has(move);
    const controls = {
      across: +on('right') - +on('left'),
      down: +on('down') - +on('up'),
      fire: on('shoot'),
      bomb: on('bomb'),
    };
    this.tapped.clear();
    if (controls.across !== 0 || controls.down !== 0) this.target = undefined;
    if (!this.target) return controls;
    const towards = (gap: number): number => clamp(gap / EASING, -1, 1);
    return {
      ...controls,
      across: towards(this.target.x - x - DRIFT * dx),
      down: towards(this.target.y - y - DRIFT * dy),
    };
  }
}
