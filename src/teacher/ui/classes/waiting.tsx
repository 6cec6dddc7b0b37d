import type { JSX } from 'preact';
import { Frame, Problems, type BarProps } from '../frame';

/** A page whose subject has not come from Firebase yet, or could not. */
export function Waiting({
  failure,
  onRetry,
  ...bar
}: BarProps & { failure: string | undefined; onRetry: () => void }): JSX.Element {
  return (
    <Frame {...bar}>
      {failure === undefined ? (
        <p role="status">Fetching it…</p>
      ) : (
        <>
          <Problems of={[failure]} />
          <div class="teach-row">
            <button type="button" class="button" onClick={onRetry}>
              Try again
            </button>
          </div>
        </>
      )}
    </Frame>
  );
}
