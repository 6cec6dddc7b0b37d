/** The floor, as a picture or in words, with all that lies over it. */
import type { ComponentChildren, JSX } from 'preact';
import { onDemand } from '../../../../kit/widgets/on-demand';
import type { FloorLabel } from '../../scene/floor-view';
import { useDesk } from '../desk';
import type { Panels } from '../use-panels';
import { useTextView } from '../use-text-view';
import { BriefingCard } from './briefing-card';
import { FloorStage } from './floor-stage';
import { StudyTools } from './study-tools';

const LiveFloorText = onDemand(async () => (await import('../text/live-floor-text')).LiveFloorText);
const OrderCards = onDemand(async () => (await import('../run-parts')).OrderCards);
const RunBanners = onDemand<object>(async () => (await import('../run-parts')).RunBanners);

export interface FloorAreaProps {
  panels: Panels;
  /** The guide has the panels' place, and marks on the floor what its step has changed. */
  guide: { callout: FloorLabel | undefined } | undefined;
  onDataSheet: () => void;
  /** Banners. */
  children: ComponentChildren;
}

export function FloorArea({ panels, guide, onDataSheet, children }: FloorAreaProps): JSX.Element {
  const { ports, phase } = useDesk();
  const [textView, toggleTextView] = useTextView(ports);
  return (
    <main class={textView ? 'floor-stage in-words' : 'floor-stage'}>
      <div class="banners">
        <StudyTools textView={textView} onTextView={toggleTextView} onDataSheet={onDataSheet} />
        {children}
        {phase === 'running' && <RunBanners />}
      </div>
      {!guide && <BriefingCard onDetails={() => panels.openSection('briefing')} />}
      {textView ? (
        <LiveFloorText linked={!guide} />
      ) : (
        <FloorStage
          keys={ports.keys}
          subject={guide ? guide.callout?.subject : panels.subject}
          callout={guide?.callout}
          onPick={guide ? () => {} : panels.pick}
        />
      )}
      {!textView && phase !== 'setup' && <OrderCards most={3} />}
    </main>
  );
}
