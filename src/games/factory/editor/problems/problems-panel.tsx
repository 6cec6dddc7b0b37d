import type { JSX } from 'preact';
import { useValue } from '../../../../kit/use-value';
import { Icon } from '../../../../kit/widgets/icon';
import type { DrawingBoard } from '../draft/board';
import { ProblemList } from './problem-list';
import type { Problem } from './problems';

const GROUPS: { title: string; note?: string; has: (problem: Problem) => boolean }[] = [
  {
    title: 'Mend these first',
    note: 'The level cannot be played until they are mended.',
    has: ({ severity, todo }) => !todo && severity === 'fault',
  },
  { title: 'What to do next', has: ({ todo }) => !!todo },
  {
    title: 'Worth a look',
    note: 'These do not stop the level, but it may not play as you mean it to.',
    has: ({ severity, todo }) => !todo && severity === 'warning',
  },
];

export function ProblemsPanel({ board }: { board: DrawingBoard }): JSX.Element {
  const problems: Problem[] = useValue(board.problems$);
  const { stars } = useValue(board.draft$);
  return (
    <div class="problem-panel">
      {problems.length === 0 && (
        <section class="problem-none">
          <Icon name="check" />
          <h2>No problems found</h2>
          <p>
            {stars ? 'Test play it, or share it.' : 'Next, Balance can tell whether it can be won, and set its stars.'}
          </p>
        </section>
      )}
      {GROUPS.filter(({ has }) => problems.some(has)).map(({ title, note, has }) => (
        <section key={title}>
          <h2>{title}</h2>
          {note && <p class="problem-note">{note}</p>}
          <ProblemList board={board} problems={problems.filter(has)} />
        </section>
      ))}
    </div>
  );
}
