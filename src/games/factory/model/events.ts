import type { Command } from './commands';
import type { Result } from './state';

/** What the model tells the log, the sound and the floor. Numbers are indices in the plant or ids in the state. */
export type FactoryEvent = { at: number } & (
  | { kind: 'purchased'; activity: number; supplier: number; units: number; cost: number }
  | { kind: 'delivered'; activity: number; supplier: number; units: number; scrapped: number; delayed: boolean }
  | { kind: 'moved' | 'made'; activity: number; worker: number; asset: number; units: number }
  | { kind: 'order-arrived' | 'order-late' | 'order-failed'; order: number }
  | { kind: 'loading'; activity: number; order: number }
  | { kind: 'shipped'; activity: number; order: number; income: number }
  | { kind: 'broke-down' | 'repaired' | 'service-began' | 'service-ended'; asset: number }
  | { kind: 'sold'; asset: number; income: number }
  | { kind: 'worker-left'; worker: number }
  | { kind: 'decided'; command: Command }
  | { kind: 'ended'; result: Result }
);
