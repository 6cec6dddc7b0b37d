import type { JSX } from 'preact';
import { NO_SUCH_CLASS } from '../../../cloud/classes/teacher/classes';
import { Card, Frame, Problems, type BarProps } from '../frame';
import { CLASSES } from './signed-in';

/** A page whose subject has not come from Firebase yet, or could not. */
export function Waiting({
  failure,
  onRetry,
  ...bar
}: BarProps & { failure: string | undefined; onRetry: () => void }): JSX.Element {
  if (failure === NO_SUCH_CLASS) {
    return (
      <Frame title="No such class" back={[CLASSES, 'Classes']}>
        <Card title={failure}>
          <div class="teach-row">
            <p>A deleted class cannot be brought back. If you made it with another account, sign in with that one.</p>
            <a class="button primary" href={`#${CLASSES}`}>
              See your classes
            </a>
          </div>
        </Card>
      </Frame>
    );
  }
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
