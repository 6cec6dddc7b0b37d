/** How far each attempt at a level has got. */
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon';
import { when } from '../due';
import type { LevelWork } from '../work';
import { answersUnsent, isUnsent, type Delivery } from './deliveries';

function stateOf(delivery: Delivery): { text: string; tone: string } {
  const { receipt, assignment } = delivery;
  if (!receipt) return { text: 'Not sent yet', tone: 'warning' };
  const late = receipt.receivedAt > assignment.due;
  const over = receipt.number > (assignment.attemptLimit ?? Infinity);
  const parts = [
    `Sent ${when(receipt.receivedAt)}`,
    late && 'late',
    over && 'over the limit',
    answersUnsent(delivery) && 'newer answers not sent yet',
  ];
  const tone = over || (late && !assignment.countLate) ? 'alarm' : late || isUnsent(delivery) ? 'warning' : 'calm';
  return { text: parts.filter(Boolean).join(', '), tone };
}

export interface SendingsProps {
  work: LevelWork;
  /** Given where the work goes to several classes. */
  nameOf: ((classId: string) => string) | undefined;
}

export function Sendings({ work: { title, attempts, away, deliveries }, nameOf }: SendingsProps): JSX.Element | null {
  if (deliveries.length === 0) return null;
  return (
    <ul class="homework-sendings" aria-label={`Attempts at ${title}`}>
      {deliveries.map((delivery) => {
        const { classId, id, attempt, receipt } = delivery;
        const { text, tone } = stateOf(delivery);
        return (
          <li key={classId + id} class={tone}>
            <Icon name={tone === 'calm' ? 'check' : receipt ? 'warning' : 'computer'} />{' '}
            <b>
              Attempt {receipt?.number ?? away + attempts.indexOf(attempt) + 1}
              {nameOf && `, ${nameOf(classId)}`}:
            </b>{' '}
            {text}
          </li>
        );
      })}
    </ul>
  );
}
