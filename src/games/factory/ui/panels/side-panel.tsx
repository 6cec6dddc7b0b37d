import type { ComponentChildren, JSX } from 'preact';
import { onDemand } from '../../../../kit/widgets/on-demand';
import { Tabs } from '../../../../kit/widgets/tabs';
import { useDesk } from '../desk';
import { PlanPanel } from '../plan/plan-panel';
import { SetupFooter } from '../plan/setup-footer';
import type { Panels, Tab } from '../use-panels';

const Inspector = onDemand(async () => (await import('../run-parts')).Inspector);
const LedgerPanel = onDemand<object>(async () => (await import('../run-parts')).LedgerPanel);
const LogPanel = onDemand<object>(async () => (await import('../run-parts')).LogPanel);
const OrdersPanel = onDemand<object>(async () => (await import('../run-parts')).OrdersPanel);
const FlowPanel = onDemand(async () => (await import('./flow-panel')).FlowPanel);
const ChartsPanel = onDemand(async () => (await import('./charts-panel')).ChartsPanel);

const SETUP_TABS: Tab[] = ['Plan', 'Flow', 'Inspect'];
const RUN_TABS: Tab[] = ['Inspect', 'Plan', 'Flow', 'Charts', 'Orders', 'Money', 'Log'];

export interface SidePanelProps {
  panels: Panels;
  onStart: () => void;
  /** Goes above Start. */
  children?: ComponentChildren;
}

export function SidePanel({ panels, onStart, children }: SidePanelProps): JSX.Element {
  const { phase } = useDesk();
  const { tab, subject, section } = panels;
  return (
    <aside class="side" aria-label="Panels" ref={panels.side}>
      <Tabs
        label="Panels"
        names={phase === 'setup' ? SETUP_TABS : RUN_TABS}
        current={tab}
        onPick={panels.showTab}
        contentKey={tab === 'Inspect' && subject ? `${subject.kind} ${subject.index}` : tab}
      >
        {tab === 'Inspect' && <Inspector subject={subject} />}
        {tab === 'Plan' && <PlanPanel open={section} onOpen={panels.openSection} />}
        {tab === 'Flow' && <FlowPanel />}
        {tab === 'Charts' && <ChartsPanel />}
        {tab === 'Orders' && <OrdersPanel />}
        {tab === 'Money' && <LedgerPanel />}
        {tab === 'Log' && <LogPanel />}
      </Tabs>
      {phase === 'setup' && (
        <SetupFooter onOpen={panels.openSection} onStart={onStart}>
          {children}
        </SetupFooter>
      )}
    </aside>
  );
}
