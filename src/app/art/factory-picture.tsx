import type { JSX } from 'preact';
import { AMBER, BLUE, conveyor, GREEN, hauler, pallet, press, rack, RED, tree, truck, worker } from './figures';
import { at, box, flat, front, shadow, side, times } from './shapes';

/** In tiles. */
const LENGTH = 12;
const WIDTH = 11;
const HEIGHT = 3;

function bay(x: number, y: number, length: number, width: number, fill: string): JSX.Element {
  return (
    <>
      {flat([x, y, 0], length, width, AMBER)}
      {flat([x + 0.06, y + 0.06, 0], length - 0.12, width - 0.12, fill)}
    </>
  );
}

function ground(): JSX.Element {
  return (
    <>
      {flat([LENGTH, 7.7, -0.3], 40, 2.7, '#8b96a4')}
      {times(20, (i) => flat([LENGTH + 5 + i * 1.6, 9, -0.3], 0.8, 0.1, '#fff'))}
      {at([0, 0, -0.3], shadow(LENGTH + 0.3, WIDTH + 0.2))}
      {box([-0.25, -0.25, -0.3], [LENGTH + 0.25, WIDTH + 0.25, 0.3], '#aab1bc')}
      {flat([0, 0, 0], LENGTH, WIDTH, '#e9e6df')}
      {times(LENGTH, (x) => times(WIDTH, (y) => (x + y) % 2 === 0 && flat([x, y, 0], 1, 1, '#e1ded7')))}
      {bay(0.2, 0.5, 3, 3, '#e8e4d4')}
      {bay(3.7, 0.2, 8, 1.9, '#d2dde5')}
      {bay(0.4, 4.8, 8.6, 2.7, '#d0e6df')}
      {bay(9.2, 7.7, 2.6, 3, '#f1dccb')}
      {times(8, (i) => flat([3.6 + i, 4.1, 0], 0.5, 0.07, '#fff'))}
    </>
  );
}

function walls(): JSX.Element {
  return (
    <>
      {box([-0.25, -0.25, 0], [0.25, WIDTH + 0.25, HEIGHT], '#f1e6d0')}
      {box([0, -0.25, 0], [LENGTH, 0.25, HEIGHT], '#f1e6d0')}
      {side([0, 0, 0], WIDTH, 0.55, '#476f94')}
      {front([0, 0, 0], LENGTH, 0.55, '#5a8ab0')}
      {times(10, (i) => front([0.8 + i * 0.85 + (i >> 1) * 0.5, 0, 1.85], 0.78, 0.8, '#b5dcf0'))}
      {times(6, (i) => side([0, 4.3 + i * 0.85 + (i >> 1) * 0.5, 1.85], 0.78, 0.8, '#93bbd4'))}
      {side([0, 0.7, 0], 2.7, 2.35, '#556079')}
      {times(8, (i) => side([0, 0.82, 0.04 + i * 0.28], 2.46, 0.24, '#aab3c5'))}
    </>
  );
}

/** Decoration for the menu, drawn from back to front. */
export function FactoryPicture(): JSX.Element {
  return (
    <svg viewBox="-400 -160 850 670" aria-hidden="true">
      {at([4.2, -2.9, 0], tree())}
      {at([6.2, -3.2, 0], tree())}
      {ground()}
      {walls()}
      {at([0.4, 0.7, 0], pallet(11, BLUE))}
      {at([0.4, 2.1, 0], pallet(4, GREEN))}
      {at([1.8, 0.9, 0], pallet(7, GREEN))}
      {at([3.9, 0.4, 0], rack())}
      {at([7.8, 0.4, 0], rack())}
      {at([4.6, 3.2, 0], hauler(4, BLUE, '#c98d62'))}
      {at([9.4, 3.9, 0], hauler(2, GREEN, '#f2c9a5'))}
      {at([0.7, 5.3, 0], pallet(6, BLUE))}
      {at([2.5, 5.3, 0], press())}
      {at([4, 5.55, 0], conveyor(4))}
      {at([8.1, 5.4, 0], pallet(5, RED))}
      {at([2.3, 7.1, 0], worker('#2f7fc0', '#fff', '#8a5a3b'))}
      {at([6.4, 7.1, 0], worker('#2f9e6b', '#fff', '#f2c9a5'))}
      {at([0.7, 9.1, 0], pallet(7, GREEN))}
      {at([2.6, 8.9, 0], press())}
      {at([4.5, 9.1, 0], pallet(3, RED))}
      {at([7.2, 9.6, 0], hauler(3, RED, '#8a5a3b'))}
      {at([10.4, 7.9, 0], pallet(8, RED))}
      {at([10.4, 9.3, 0], pallet(6, RED))}
      {at([12.2, 8.3, -0.3], truck())}
      {at([14.6, 2.4, -0.3], tree())}
      {at([15.6, 5.2, -0.3], tree())}
      {at([3.6, 13.8, -0.3], tree())}
      {at([6.4, 14.6, -0.3], tree())}
      {at([12.4, 14, -0.3], tree())}
    </svg>
  );
}
