/** A draft in the real play screen, and the debriefs of its runs. */
import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { GamePorts } from '../../../../kit/ports';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { skimLevel } from '../../model/format/read';
import type { LevelEntry } from '../../ui/catalogue';
import { LevelScreen } from '../../ui/level-screen';
import { Notice } from '../../ui/notice';
import { TRIAL_KEY } from '../../ui/routes';
import { textOf, type Draft } from '../draft/draft';
import { trialPorts } from './trial-ports';

const DebriefScreen = onDemand(async () => (await import('../../ui/debrief/debrief-screen')).DebriefScreen);

export interface TestPlayProps {
  id: string;
  draft: Draft;
  /** The run whose debrief is shown. */
  attemptId: string | undefined;
  ports: GamePorts;
}

export function TestPlay({ id, draft, attemptId, ports: real }: TestPlayProps): JSX.Element {
  const ports = useMemo(() => trialPorts(real), [real]);
  // The draft as the trial began, whatever another tab does to it meanwhile.
  const entry = useMemo((): LevelEntry => {
    const text = textOf(draft);
    return { key: TRIAL_KEY + id, caption: 'Test play', text, reading: skimLevel(text) };
  }, [id]);
  const find = useCallback(async () => entry, [entry]);
  const { key } = entry;
  if (!entry.reading.ok) {
    const why = <p>The editor’s Problems tab says what to mend.</p>;
    return <Notice title="This draft cannot be played yet" why={why} levelKey={key} ports={ports} />;
  }
  if (attemptId === undefined) return <LevelScreen levelKey={key} ports={ports} find={find} />;
  return <DebriefScreen key={attemptId} levelKey={key} attemptId={attemptId} ports={ports} />;
}
