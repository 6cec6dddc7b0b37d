/** What the panels and the floor agree on. Nothing here loads Phaser. */
import type { FactoryEvent } from '../model/events';
import type { Factory } from '../model/state';

/** Something that can be inspected. `index` is its position in the plant's or the state's list. */
export interface Subject {
  kind: 'station' | 'worker' | 'asset' | 'part' | 'supplier' | 'order';
  index: number;
}

/** A caption pinned to a station, a worker or an asset. A subject may have several, shown top to bottom. */
export interface FloorLabel {
  subject: Subject;
  text: string;
  /** Follows the text in a lighter weight, such as "21 / 30". */
  detail?: string;
  tone: 'plain' | 'warning' | 'alarm';
}

export interface Steering {
  /** Moves the view by screen pixels; positive is towards the right and the bottom. */
  pan(dx: number, dy: number): void;
  zoom(steps: number): void;
  rotate(quarterTurns: number): void;
  /** Fits the whole floor in view. */
  recentre(): void;
}

export interface FloorView extends Steering {
  /** Shows this factory from now on. While the plant is the same, the camera stays and nothing is baked again. */
  show(factory: Factory): void;
  /** Draws the state as it is now. The floor draws only when asked or moved, so a paused game costs nothing. */
  draw(): void;
  /** Lets the floor mark a passing event, such as a truck leaving or cash coming in. */
  notice(event: FactoryEvent): void;
  setLabels(labels: FloorLabel[]): void;
  select(subject: Subject | undefined): void;
  destroy(): void;
}

export interface FloorOptions {
  /** The floor fills this element and follows its size. */
  host: HTMLElement;
  factory: Factory;
  /** A click or tap, on nothing when `undefined`. */
  onPick: (subject: Subject | undefined) => void;
}
