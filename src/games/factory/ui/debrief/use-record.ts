import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../kit/message-of';
import type { RunRecord } from '../../analysis/debrief/record';
import { openRecording } from '../../analysis/debrief/recorder';
import type { Plant } from '../../model/plant';
import type { Attempt } from '../../model/records';
import { MINUTE } from '../../model/time';
import { playToEnd } from '../charts/slices';

/** An attempt, with the level as it was played. */
export interface Played {
  name: string;
  plant: Plant;
  attempt: Attempt;
}

export interface Rebuilding {
  record?: RunRecord;
  /** From 0 to 1. */
  progress: number;
  failure?: string;
}

/** Rebuilds an attempt's record by playing its script again. */
export function useRecord(played: Played | undefined): Rebuilding {
  const [outcome, setOutcome] = useState<Rebuilding & { of?: Played }>({ progress: 0 });
  useEffect(() => {
    let wanted = true;
    const tell = (news: Rebuilding): boolean => {
      if (wanted) setOutcome({ ...news, of: played });
      return wanted;
    };
    async function rebuild({ plant, attempt }: Played): Promise<void> {
      const recording = openRecording(plant, attempt);
      const progress = (): number => Math.min(1, recording.factory.state.now / (attempt.report.minutes * MINUTE || 1));
      if (await playToEnd(recording, () => tell({ progress: progress() })))
        tell({ progress: 1, record: recording.record });
    }
    if (played) rebuild(played).catch((error: unknown) => tell({ progress: 0, failure: messageOf(error) }));
    return () => void (wanted = false);
  }, [played]);
  return outcome.of === played ? outcome : { progress: 0 };
}
