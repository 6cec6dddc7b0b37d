import { group, memo, model, type Group, type Member } from '../../../../kit/art/art';
import { times, type Vec3 } from '../../../../kit/art/solids';
import { PALETTE } from '../../../../kit/palette';
import type { Part } from '../../model/plant';
import { MOST_UNITS, placeInStack, planStack } from '../layout/stacking';
import { SHAPES } from './parts';

/** One part, stacked in one size of space. */
export interface Heap {
  /** The units that fit. */
  room: number;
  of(units: number): Group;
}

function planHeap({ shape, colour }: Pick<Part, 'shape' | 'colour'>, space: Vec3, units: number): Heap {
  const { size, smallest, solids } = SHAPES[shape];
  const stack = planStack(size, space, units, smallest);
  const art = model(solids(PALETTE[colour]), { scale: stack.scale, shadow: false });
  const of = memo((count: number) => group(times(count, (index): Member => ({ art, ...placeInStack(stack, index) }))));
  return { room: Math.min(stack.room, MOST_UNITS), of };
}

/** Shares heaps, and so their sprites, among the places that stack alike. */
export class Heaps {
  private readonly planned = new Map<string, Heap>();

  /** A heap that holds `units` if it can. */
  get(part: Part, space: Vec3, units: number): Heap {
    const key = [part.shape, part.colour, ...space, Math.min(units, MOST_UNITS)].join();
    const heap = this.planned.get(key) ?? planHeap(part, space, units);
    this.planned.set(key, heap);
    return heap;
  }
}
