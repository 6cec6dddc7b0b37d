import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon';
import type { DrawingBoard } from '../draft/board';
import { thingAt } from '../draft/draft';
import type { Problem } from './problems';
import './problems.css';

/** Each leads to the field that can mend it, unless it asks for something that is not there yet. */
export function ProblemList({ board, problems }: { board: DrawingBoard; problems: Problem[] }): JSX.Element {
  return (
    <ul class="problem-list">
      {problems.map(({ path, place, message, severity, todo }) => {
        const content = (
          <>
            <Icon name={todo ? 'plus' : severity === 'fault' ? 'close' : 'warning'} />
            <span>{message}</span>
          </>
        );
        const look = `problem-card ${todo ? 'todo' : severity}`;
        return (
          <li key={place + message}>
            {todo && path.length === 1 && path[0] !== 'defaultPlan' ? (
              <p class={look}>{content}</p>
            ) : (
              <button type="button" class={look} onClick={() => board.select(thingAt(path), path)}>
                {content}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
