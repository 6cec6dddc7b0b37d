/** What is due, and what stays closed until then. Times are milliseconds since 1970. */
import type { Assignment } from '../assignment/assignment';
import type { Enrolment } from './enrolment';

export type Room = 'lab' | 'break room';

const WHEN = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

/** "Fri 15 Jan, 17:00", on this PC's clock. */
export function when(time: number): string {
  return WHEN.format(time);
}

/** Of the assignments that close the room, the one that does so for longest. */
export function closedBy(enrolments: Enrolment[], room: Room, now: number): Assignment | undefined {
  return enrolments
    .filter(({ assignment, removed }) => !removed && now <= assignment.due)
    .filter(({ assignment, handedIn, sent }) =>
      room === 'lab' ? !assignment.labOpen : !assignment.breakRoomOpen && !handedIn && !sent,
    )
    .map(({ assignment }) => assignment)
    .sort((a, b) => b.due - a.due)
    .at(0);
}

/** A few words for the main menu, if there is any homework. `enrolments` has the soonest first. */
export function whatIsDue(enrolments: Enrolment[], now: number): string | undefined {
  const listed = enrolments.filter(({ removed }) => !removed);
  const dues = listed.filter(({ handedIn, sent }) => !handedIn && !sent).map(({ assignment }) => assignment.due);
  const coming = dues.filter((due) => now <= due);
  if (coming.length > 0) return `${coming.length > 1 ? `${coming.length} due, first` : 'Due'} ${when(coming[0])}`;
  if (dues.length > 0) return `${dues.length} overdue`;
  return listed.length > 0 ? 'Nothing due' : undefined;
}
