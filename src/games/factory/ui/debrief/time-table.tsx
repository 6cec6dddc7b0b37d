/** Every worker's and asset's timeline and shares. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Doing } from '../../analysis/debrief/doings';
import type { RunRecord } from '../../analysis/debrief/record';
import { resourceGroups, timeSpent, type Resource, type ResourceGroup } from '../../analysis/debrief/shares';
import { clockLabel } from '../charts/time-axis';
import { DOING_NAMES, Swatch, Timeline, doingsIn, shareText } from '../charts/time-shares';
import { TimelineTable } from '../charts/timeline-table';
import { Explained } from '../terms/explained';

const COLUMNS = 120;

const MEANINGS: Record<Doing, string> = {
  working: 'making, loading or hauling',
  walking: 'on the way to a job',
  broken: 'under repair, or waiting for one',
  service: 'being serviced, or waiting for that',
  waiting: 'work is ready, but its machine or worker is not',
  blocked: 'no room, or no card, for the output',
  starved: 'nothing to work on',
  'no-demand': 'no order needs it, or there is nothing to move',
  unused: 'given nothing to do',
};

interface TimeTableProps {
  record: RunRecord;
  /** The replay's millisecond. */
  at: number;
  /** The name of a group to pick out. */
  highlight: string | undefined;
  onPick: (at: number) => void;
}

function sharesLine(record: RunRecord, resource: Resource): JSX.Element[] {
  const spent = timeSpent(record, resource);
  return doingsIn(spent).map((doing) => (
    <span key={doing}>
      {DOING_NAMES[doing]} <b>{shareText(spent, doing)}</b>{' '}
    </span>
  ));
}

export function TimeTable({ record, at, highlight, onPick }: TimeTableProps): JSX.Element {
  const { now } = record.factory.state;
  const groups = useMemo(() => resourceGroups(record), [record]);
  const everyone = { name: '', channels: groups.flatMap(({ channels }) => channels) };
  function pick({ currentTarget, clientX }: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick(((clientX - left) / width) * now);
  }
  const rowsOf = (group: ResourceGroup): JSX.Element[] =>
    group.members.map((member) => (
      <tr key={member.name}>
        <th scope="row">{member.name}</th>
        <td>
          <div class="time-track" onClick={pick}>
            <Timeline record={record} resource={member} columns={COLUMNS} />
          </div>
          <div class="time-figures">{sharesLine(record, member)}</div>
        </td>
      </tr>
    ));
  // The cursor moves by a style alone, and Preact skips rows that it has seen before.
  const rows = useMemo(() => groups.map(rowsOf), [groups]);
  return (
    <>
      <table class="time-table" style={{ '--cursor': `${(100 * at) / (now || 1)}%` }}>
        <thead>
          <tr>
            <th scope="col">Who</th>
            <th scope="col">
              <span class="visually-hidden">Timeline and shares of time</span>
              <div class="time-scale" aria-hidden="true">
                {[0, 0.5, 1].map((share) => (
                  <span key={share}>{clockLabel(share * now, now)}</span>
                ))}
              </div>
            </th>
          </tr>
        </thead>
        {groups.map(({ name, members }, index) => (
          <tbody key={name} class={name === highlight ? 'debrief-lit' : undefined}>
            {!members[0].name.startsWith(name) && (
              <tr>
                <th scope="rowgroup" colSpan={2}>
                  {name}
                </th>
              </tr>
            )}
            {rows[index]}
          </tbody>
        ))}
      </table>
      <TimelineTable record={record} resources={groups.flatMap(({ members }) => members)} />
      <ul class="time-legend">
        {doingsIn(timeSpent(record, everyone)).map((doing) => (
          <li key={doing}>
            <Swatch doing={doing} />{' '}
            <b>
              <Explained text={DOING_NAMES[doing]} />
            </b>
            : {MEANINGS[doing]}
          </li>
        ))}
      </ul>
    </>
  );
}
