import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AsTable, DataTable } from '../../../../kit/widgets/data-table';
import type { RunRecord } from '../../analysis/debrief/record';
import { timeSpent, timelineOf, totalOf, type Resource } from '../../analysis/debrief/shares';
import { clockLabel } from './time-axis';
import { DOING_NAMES, doingsIn, shareText } from './time-shares';

const MOST_PERIODS = 16;

interface TimelineTableProps {
  record: RunRecord;
  resources: Resource[];
}

function Periods({ record, resources }: TimelineTableProps): JSX.Element | null {
  const [name, setName] = useState<string>();
  const resource = resources.find((one) => one.name === name) ?? resources.at(0);
  if (!resource) return null;
  const { now } = record.factory.state;
  const whole = timeSpent(record, resource);
  const doings = doingsIn(whole);
  const periods = timelineOf(record, resource, MOST_PERIODS)
    .filter(({ spent }) => totalOf(spent) > 0)
    .map(({ from, spent }) => [clockLabel(from, now), ...doings.map((doing) => shareText(spent, doing))]);
  return (
    <>
      {resources.length > 1 && (
        <label>
          Timeline of{' '}
          <select value={resource.name} onChange={({ currentTarget }) => setName(currentTarget.value)}>
            {resources.map((one) => (
              <option key={one.name}>{one.name}</option>
            ))}
          </select>
        </label>
      )}
      <DataTable
        label={`Timeline of ${resource.name}`}
        columns={['From', ...doings.map((doing) => DOING_NAMES[doing])]}
        rows={[...periods, ['Whole run', ...doings.map((doing) => shareText(whole, doing))]]}
      />
    </>
  );
}

/** The timelines above it, one at a time, as shares of each period. */
export function TimelineTable(props: TimelineTableProps): JSX.Element {
  return <AsTable of="Timelines">{() => <Periods {...props} />}</AsTable>;
}
