import type { JSX } from 'preact';
import { onDemand } from '../kit/widgets/on-demand';
import type { Services } from './services';

const SyncStatus = onDemand(async () => (await import('./sync/sync-status')).SyncStatus);
const AccountStatus = onDemand(async () => (await import('./account/account-status')).AccountStatus);
const LmsStatus = onDemand(async () => (await import('./lms/lms-status')).LmsStatus);
const FrameTools = onDemand(async () => (await import('./frame/frame-tools')).FrameTools);

/** A strip under every screen, for where the work has got to. A site on its own in a tab has none. */
export function StatusBar({ services }: { services: Services }): JSX.Element | null {
  const { school, schoolProblem, lms } = services;
  const framed = window.self !== window.top;
  if (!school && !schoolProblem && !lms && !framed) return null;
  return (
    <aside class="status-bar" aria-label="Status">
      {schoolProblem && <span role="alert">Accounts are off, and work is saved on this PC only. {schoolProblem}</span>}
      {school && <SyncStatus services={services} />}
      {lms && <LmsStatus services={services} />}
      <span class="status-bar-gap" />
      {school && <AccountStatus services={services} />}
      {framed && !lms && <FrameTools services={services} />}
    </aside>
  );
}
