import { quoted, type Fault } from '../../../../kit/reading/fault';
import { unknownId } from './fault';
import type { ActivitySpec, Level } from './level-schema';
import { titleOf } from './names';

type TransportSpec = Extract<ActivitySpec, { kind: 'transport' }>;

function alsoFills({ machines }: Level, other: ActivitySpec, { part, to }: TransportSpec): boolean {
  if (other.kind === 'shipping') return false;
  if (other.kind !== 'operation') return other.part === part && other.to === to;
  return other.output === part && machines.some(({ id, station }) => id === other.machine && station === to);
}

/** What a transport's `capUntil` must name for its count of the units in the line to be right. */
export function* lineCapFaults(level: Level, transport: TransportSpec, place: string): Generator<Fault> {
  const { activities, stations } = level;
  if (transport.capUntil === undefined) return;
  const last = activities.find(({ id }) => id === transport.capUntil);
  const rival = activities.find((other) => other !== transport && alsoFills(level, other, transport));
  if (!last) {
    yield unknownId(
      place,
      'activity',
      transport.capUntil,
      activities.map(({ id }) => id),
    );
  } else if (last === transport || last.kind === 'purchase') {
    yield {
      place,
      message: `${quoted(last.id)} cannot end the line. Name an activity that comes after this transport.`,
      plain: `“${titleOf(last)}” cannot free its kanban cards. Choose an activity that comes after it.`,
    };
  } else if (stations.some(({ id, kind }) => id === transport.to && kind === 'dispatch')) {
    yield {
      place,
      message: 'a line cannot begin at a dispatch station. Move it to the transport that feeds the line.',
      plain: 'kanban cards cannot begin at a dispatch station. Put them on the transport that feeds the line.',
    };
  } else if (rival) {
    yield {
      place,
      message: `${quoted(rival.id)} also feeds this line, past its cap. Let one transport feed it.`,
      plain: `“${titleOf(rival)}” also feeds this line, past its kanban cards. Let one transport feed it.`,
    };
  }
}
