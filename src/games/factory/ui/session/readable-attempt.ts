import { readAttempt, type Attempt } from '../../model/records';

/** For looking through many attempts, where a damaged one is passed over. Opening it says what is wrong. */
export function readableAttempt(data: unknown): Attempt | undefined {
  try {
    return readAttempt(data);
  } catch {
    return undefined;
  }
}
