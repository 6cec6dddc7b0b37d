/** Small pieces that both kinds of result use. */
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { figure } from '../../../kit/format';
import type { Conditions } from '../analysis/experiments/trials';
import { dollars, rate, spanOf, type Format } from '../analysis/experiments/verdict';
import type { Interval, Summary } from '../analysis/replications';
import { Explained } from '../ui/terms/explained';

export function IntervalCell({ range, format }: { range: Interval | null; format: Format }): JSX.Element {
  if (!range) return <td>No orders</td>;
  return (
    <td>
      <b>{format(range.mean)}</b> <small>{spanOf(range, format)}</small>
    </td>
  );
}

export function SummaryHead({ first }: { first: string }): JSX.Element {
  return (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {['Score', 'On-time rate'].map((name) => (
          <th key={name} scope="col">
            <Explained text={name} /> <small>mean and 95% interval</small>
          </th>
        ))}
        <th scope="col">Level won</th>
      </tr>
    </thead>
  );
}

export function SummaryRow({ name, summary }: { name: string; summary: Summary }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <IntervalCell range={summary.score} format={dollars} />
      <IntervalCell range={summary.onTimeRate} format={rate} />
      <td>{`${figure(summary.completed)} of ${figure(summary.runs)}`}</td>
    </tr>
  );
}

export function LuckNote({ conditions: { moment, firstSeed, replications } }: { conditions: Conditions }): JSX.Element {
  const span = moment ? 'Figures are for the whole run, with its past as it was.' : `The first seed is ${firstSeed}.`;
  const luck = `Every plan met the same ${replications} sets of fresh luck (common random numbers), none of them your run’s.`;
  return (
    <p class="aside">
      <Explained text={`${luck} ${span}`} />
    </p>
  );
}

/** Brings a new result into view. Not scrollIntoView, which would also scroll a course page around the frame. */
export function useRevealed(result: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current?.closest('[role=tabpanel]');
    if (!ref.current || !panel) return;
    const [box, view] = [ref.current.getBoundingClientRect(), panel.getBoundingClientRect()];
    const barHeight = ref.current.parentElement?.querySelector('.lab-run')?.clientHeight ?? 0;
    panel.scrollTop += Math.max(0, Math.min(box.top - view.top - barHeight - 3, box.bottom - view.bottom));
  }, [result]);
  return ref;
}
