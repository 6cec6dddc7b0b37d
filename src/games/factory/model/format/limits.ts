import { FILE_BYTES } from '../../../../kit/reading/parse-json';

export const LIMITS = {
  fileBytes: FILE_BYTES,
  floorSide: 128,
  stations: 200,
  activities: 500,
  workers: 500,
  variants: 50,
  changesInVariant: 100,
  estimates: 10,
  orders: 1_000_000,
  quantity: 1_000_000,
  /** Machines and equipment owned at once. */
  assets: 10_000,
  /** Keeps every time a whole number of milliseconds that a float holds exactly. */
  minutes: 1e10,
  dollars: 1e12,
  stepsInOneInstant: 5_000_000,
  stepsInOneRun: 100_000_000,
} as const;
