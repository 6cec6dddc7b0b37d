import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../analysis/debrief/record';
import { resourceGroups, timeSpent } from '../../analysis/debrief/shares';
import { LiveRecord } from '../charts/live-record';
import { CashChart, LeadTimeChart, StockChart, ThroughputChart, WipChart } from '../charts/run-charts';
import { decisionMarkers } from '../charts/time-axis';
import { ShareKey, Timeline } from '../charts/time-shares';
import { TimelineTable } from '../charts/timeline-table';
import { useDesk } from '../desk';

/** A few at a time, since each is drawn again four times a second. */
const VIEWS = { Stock: [StockChart, WipChart], Output: [ThroughputChart, LeadTimeChart], Cash: [CashChart], Time: [] };
type View = keyof typeof VIEWS;
const VIEW_NAMES: View[] = ['Stock', 'Output', 'Cash', 'Time'];

function Timelines({ record }: { record: RunRecord }): JSX.Element {
  return (
    <div>
      {resourceGroups(record).map((group) => (
        <Fragment key={group.name}>
          <h3>{group.name}</h3>
          {group.members.map((member) => (
            <div key={member.name} class="live-timeline">
              <span>{member.name}</span>
              <Timeline record={record} resource={member} columns={48} />
            </div>
          ))}
          <ShareKey spent={timeSpent(record, group)} />
        </Fragment>
      ))}
      <TimelineTable record={record} resources={resourceGroups(record).flatMap(({ members }) => members)} />
    </div>
  );
}

export function ChartsPanel(): JSX.Element {
  const { session } = useDesk();
  const [view, setView] = useState<View>('Stock');
  const markers = decisionMarkers(session.script.commands);
  return (
    <div class="live-charts">
      <h2 class="visually-hidden">Charts</h2>
      <div class="chart-picker" role="group" aria-label="Charts to show">
        {VIEW_NAMES.map((name) => (
          <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
      </div>
      <LiveRecord>
        {(record) => (
          <Fragment key={view}>
            {VIEWS[view].map((RunChart, index) => (
              <RunChart key={index} record={record} markers={markers} height={165} />
            ))}
            {view === 'Time' && <Timelines record={record} />}
          </Fragment>
        )}
      </LiveRecord>
      {markers.length > 0 && view !== 'Time' && <p class="aside">Dotted lines mark your decisions.</p>}
    </div>
  );
}
