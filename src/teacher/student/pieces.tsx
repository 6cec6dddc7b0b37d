/** Small parts that several of the homework page's cards use. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon, type IconName } from '../../kit/widgets/icon';
import type { Assignment } from '../assignment/assignment';
import { when } from './due';
import { attemptsNote, basisNote, closedNote, fromNow, pointsNote } from './words';

const ICONS = { warning: 'warning', alarm: 'warning', calm: 'check', plain: 'info' } satisfies Record<string, IconName>;

export interface NoteProps {
  tone: keyof typeof ICONS;
  role?: 'alert' | 'status';
  children: ComponentChildren;
}

export function Note({ tone, role, children }: NoteProps): JSX.Element {
  return (
    <p class={`homework-note ${tone}`} role={role}>
      <Icon name={ICONS[tone]} />
      <span>{children}</span>
    </p>
  );
}

export function DueLine({ due, now }: { due: number; now: number }): JSX.Element {
  return (
    <p class={now > due ? 'homework-due past' : 'homework-due'}>
      <Icon name="clock" /> {now > due ? 'Was due' : 'Due'} <b>{when(due)}</b>, {fromNow(due, now)}
    </p>
  );
}

export function Instructions({ assignment: { instructions } }: { assignment: Assignment }): JSX.Element | null {
  return instructions.trim() === '' ? null : <p class="homework-instructions">{instructions}</p>;
}

export interface GradingProps {
  assignment: Assignment;
  now: number;
  forClass?: boolean;
}

export function Grading({ assignment, now, forClass }: GradingProps): JSX.Element {
  const points = useMemo(() => pointsNote(assignment), [assignment.id, assignment.revisedAt]);
  const rows = {
    Graded: basisNote(assignment),
    Points: points,
    Attempts: attemptsNote(assignment),
    Closed: now <= assignment.due ? closedNote(assignment, forClass) : undefined,
  };
  return (
    <dl class="homework-grading">
      {Object.entries(rows).map(
        ([name, text]) =>
          text !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
