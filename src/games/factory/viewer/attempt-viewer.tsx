import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { messageOf } from '../../../kit/message-of';
import { fairCommands, fairPlan } from '../analysis/marking/fair-script';
import { buildPlant } from '../model/build-plant';
import type { Level } from '../model/format/level-schema';
import { readAttempt } from '../model/records';
import { Debrief } from '../ui/debrief/debrief';
import type { Played } from '../ui/debrief/use-record';

export interface AttemptViewerProps {
  /** Such as "Attempt 2". */
  name: string;
  /** The level to play it on, with any variant already applied. */
  level: Level;
  /** The attempt's record, which may be damaged or forged. */
  data: unknown;
  /** Goes above the debrief, and must hold the page's heading. */
  header: JSX.Element;
}

/** Throws for a script that marking would not play either, which could hang the page. */
function playable(name: string, level: Level, data: unknown): Played {
  const [plant, attempt] = [buildPlant(level), readAttempt(data)];
  const fault = [fairPlan(plant, attempt.plan), fairCommands(attempt.commands)].find(
    (part) => typeof part === 'string',
  );
  if (fault !== undefined) throw new Error(fault);
  return { name, plant, attempt };
}

/** A page with someone else's attempt, which can be replayed and read but not changed. */
export function AttemptViewer({ name, level, data, header }: AttemptViewerProps): JSX.Element {
  const [crash] = useErrorBoundary() as [unknown, unknown];
  const opened = useMemo((): Played | { failure: unknown } => {
    try {
      return playable(name, level, data);
    } catch (failure) {
      return { failure };
    }
  }, [name, level, data]);
  const failure = 'failure' in opened ? opened.failure : crash;
  return (
    <div class="factory debrief">
      {header}
      {failure === undefined && 'plant' in opened ? (
        <Debrief played={opened} />
      ) : (
        <main class="debrief-page">
          <p class="debrief-card" role="alert">
            <b>This attempt cannot be replayed.</b> {messageOf(failure)}
          </p>
        </main>
      )}
    </div>
  );
}
