import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useValue } from '../../kit/use-value';
import { Icon } from '../../kit/widgets/icon';
import type { Assignment } from '../../teacher/assignment/assignment';
import { closedBy, when, type Room } from '../../teacher/student/due';
import type { Homework } from '../homework';

/** A longer delay would overflow the browser's timer. */
const LONGEST_WAIT_MS = 86_400_000;

function Closed({ room, by }: { room: Room; by: Assignment }): JSX.Element {
  return (
    <main class="shell-message">
      <Icon name="lock" />
      <h1>The {room} is closed</h1>
      <p>
        “{by.title}” closes it until <b>{when(by.due)}</b>
        {room === 'break room' && ', or until you have handed in your work or sent it to your class'}.
      </p>
      <p>This lock is advisory. It is your teacher’s request, and holds only for this user in this browser.</p>
      <div class="shell-row">
        <a class="button primary" href="#/homework">
          Homework
        </a>
        <a class="button" href="#/">
          Main menu
        </a>
      </div>
    </main>
  );
}

interface LockProps {
  homework: Homework;
  /** `undefined` for a page that no assignment can close. */
  room: Room | undefined;
  children: ComponentChildren;
}

export function Lock({ homework, room, children }: LockProps): JSX.Element | null {
  const enrolments = useValue(homework.enrolments$);
  const [looks, setLooks] = useState(0);
  const by = room && enrolments && closedBy(enrolments, room, Date.now());
  useEffect(() => {
    const timer = by && setTimeout(() => setLooks(looks + 1), Math.min(by.due + 1 - Date.now(), LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  }, [by, looks]);
  if (room && !enrolments) return null;
  return room && by ? <Closed room={room} by={by} /> : <>{children}</>;
}
