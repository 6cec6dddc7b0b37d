/**
 * The record of the run in progress. It is made on a second factory that follows the session's script, and only while
 * something shows it, so it cannot change the run and needs nothing from a save.
 */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { percent } from '../../../../kit/format';
import type { RunRecord } from '../../analysis/debrief/record';
import { openRecording, type Recording } from '../../analysis/debrief/recorder';
import { cash } from '../../model/ledger';
import { useDesk } from '../desk';
import type { Session } from '../session/session';
import { nextTask, playSlice } from './slices';

const recordings = new WeakMap<Session, Recording>();

/** Draws its child from the record, once that has caught up with the run. */
export function LiveRecord({ children }: { children: (record: RunRecord) => JSX.Element }): JSX.Element {
  const { session, plant, state } = useDesk();
  const [, setSlices] = useState(0);
  const recording = recordings.get(session) ?? openRecording(plant, session.script);
  recordings.set(session, recording);
  // A run can end as an instant closes, which is just after the point at which a replay rests.
  const caughtUp = playSlice(recording, state.result === null ? state.now : state.now + 1);
  useEffect(() => {
    if (!caughtUp) void nextTask().then(() => setSlices((count) => count + 1));
  });

  const copy = recording.factory.state;
  if (!caughtUp) return <p class="aside">Going back over the run… {percent(copy.now / state.now)}</p>;
  if (copy.now === state.now && cash(copy) === cash(state)) return children(recording.record);
  return (
    <p class="note">
      This run began under earlier rules, and no longer replays as you played it, so its history cannot be shown.
    </p>
  );
}
