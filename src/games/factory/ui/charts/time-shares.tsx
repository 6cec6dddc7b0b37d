/** Where a resource's time went, in all and over the run. Each doing has a pattern as well as a colour. */
import type { JSX } from 'preact';
import { percent } from '../../../../kit/format';
import { DOINGS, type Doing } from '../../analysis/debrief/doings';
import type { RunRecord } from '../../analysis/debrief/record';
import { shareOf, timelineOf, totalOf, type Resource, type TimeSpent } from '../../analysis/debrief/shares';
import { Explained } from '../terms/explained';
import './charts.css';

export const DOING_NAMES: Record<Doing, string> = {
  working: 'Working',
  walking: 'Walking',
  broken: 'Broken',
  service: 'Service',
  waiting: 'Waiting',
  blocked: 'Blocked',
  starved: 'Starved',
  'no-demand': 'Not needed',
  unused: 'Unused',
};

export function doingsIn(spent: TimeSpent): Doing[] {
  return DOINGS.filter((doing) => spent[doing] > 0);
}

export function shareText(spent: TimeSpent, doing: Doing): string {
  const share = shareOf(spent, doing);
  return share > 0 && share < 0.005 ? '<1%' : percent(share);
}

export function Swatch({ doing }: { doing: Doing }): JSX.Element {
  return <span class={`shares-swatch shares-${doing}`} />;
}

/** Only repeats figures that are written beside it. */
export function ShareBar({ spent }: { spent: TimeSpent }): JSX.Element {
  return (
    <div class="shares-bar" aria-hidden="true">
      {doingsIn(spent).map((doing) => (
        <span key={doing} class={`shares-${doing}`} style={{ width: `${100 * shareOf(spent, doing)}%` }} />
      ))}
    </div>
  );
}

export function ShareKey({ spent }: { spent: TimeSpent }): JSX.Element {
  return (
    <ul class="shares-key">
      {doingsIn(spent).map((doing) => (
        <li key={doing}>
          <Swatch doing={doing} /> <Explained text={DOING_NAMES[doing]} /> <b>{shareText(spent, doing)}</b>
        </li>
      ))}
    </ul>
  );
}

interface TimelineProps {
  record: RunRecord;
  resource: Resource;
  columns: number;
}

/** Time runs left to right, and each column is filled from the bottom in the order of `DOINGS`. */
export function Timeline({ record, resource, columns }: TimelineProps): JSX.Element {
  const { now } = record.factory.state;
  const stretches = timelineOf(record, resource, columns);
  const layers = DOINGS.filter((doing) => stretches.some(({ spent }) => spent[doing] > 0));
  const across = (ms: number): string => `${((100 * ms) / now).toFixed(2)}%`;
  function outline(upTo: Doing[]): string {
    const corners = stretches.map(({ from, to, spent }) => {
      const top = `${(100 - (100 * totalOf(spent, upTo)) / ((to - from) * resource.channels.length)).toFixed(0)}%`;
      return `${across(from)} ${top}, ${across(to)} ${top}`;
    });
    return `polygon(0 100%, ${corners.join(', ')}, 100% 100%)`;
  }
  return (
    <div class="shares-timeline" role="img" aria-label={`Timeline of ${resource.name}`}>
      {layers
        .map((doing, index) => (
          <span key={doing} class={`shares-${doing}`} style={{ clipPath: outline(layers.slice(0, index + 1)) }} />
        ))
        .reverse()}
    </div>
  );
}
