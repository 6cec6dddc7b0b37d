import type { JSX } from 'preact';
import { assetResource, timeSpent, workerResource } from '../../analysis/debrief/shares';
import { LiveRecord } from './live-record';
import { ShareBar, ShareKey, Timeline } from './time-shares';
import { TimelineTable } from './timeline-table';

export interface LiveSharesProps {
  kind: 'worker' | 'asset';
  id: number;
}

export function LiveShares({ kind, id }: LiveSharesProps): JSX.Element {
  return (
    <LiveRecord>
      {(record) => {
        const resource = (kind === 'worker' ? workerResource : assetResource)(record, id);
        const spent = timeSpent(record, resource);
        return (
          <div class="live-shares">
            <ShareBar spent={spent} />
            <ShareKey spent={spent} />
            <Timeline record={record} resource={resource} columns={60} />
            <TimelineTable record={record} resources={[resource]} />
          </div>
        );
      }}
    </LiveRecord>
  );
}
