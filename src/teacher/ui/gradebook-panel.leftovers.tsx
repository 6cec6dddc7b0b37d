import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../kit/format';
import { Icon } from '../../kit/widgets/icon';
import { labelOf, type Identity, type StudentRow } from '../../lms/gradebook/gradebook';
import { describeLeftover, lookalikesAmong } from '../../lms/gradebook/leftovers';
import type { Matching } from '../../lms/gradebook/match';

/** Each has a menu of every free row. With the wrong export that would be the whole class, squared. */
const AT_A_TIME = 20;

interface LeftoversProps {
  /** Before the teacher's picks, so that a student stays listed and a pick can be undone. */
  automatic: Matching<Identity>;
  matching: Matching<Identity>;
  /** By the student's id. */
  picks: ReadonlyMap<string, StudentRow>;
  onPicks: (picks: ReadonlyMap<string, StudentRow>) => void;
}

export function Leftovers({ automatic, matching, picks, onPicks }: LeftoversProps): JSX.Element | null {
  const [shown, setShown] = useState(AT_A_TIME);
  const { leftovers, ungraded } = automatic;
  const lookalikes = useMemo(() => lookalikesAmong(ungraded), [ungraded]);
  if (leftovers.length === 0) return null;

  const pick = ({ id }: Identity, line: number): void => {
    const next = new Map(picks);
    const row = ungraded.find((each) => each.line === line);
    if (row) next.set(id, row);
    else next.delete(id);
    onPicks(next);
  };
  const open = new Map(matching.leftovers.map((leftover) => [leftover.grade, leftover]));

  return (
    <div class="gradebook-leftovers" role="group" aria-label="Match by hand">
      <p>
        <strong>{counted(leftovers.length, 'grade')} could not be matched by id or email.</strong> Choose a row, or it
        is left out.
      </p>
      <ul>
        {leftovers.slice(0, shown).map(({ grade, rows }) => {
          const mine = picks.get(grade.id);
          const free = ungraded.filter((row) => row === mine || ![...picks.values()].includes(row));
          const likely = [...rows, ...lookalikes(grade)];
          const [near, rest] = [true, false].map((wanted) => free.filter((row) => likely.includes(row) === wanted));
          const still = open.get(grade);
          return (
            <li key={grade.id}>
              <Icon name={still ? 'warning' : 'check'} />
              <p>
                <strong>{labelOf(grade)}</strong> {grade.email}
                <small>{still ? describeLeftover(still, near) : 'Matched by hand.'}</small>
              </p>
              <select
                aria-label={`Row for ${labelOf(grade)}`}
                value={mine?.line ?? ''}
                onChange={({ currentTarget }) => pick(grade, Number(currentTarget.value))}
              >
                <option value="">Leave out</option>
                {[...near, ...rest].map((row) => (
                  <option key={row.line} value={row.line}>
                    {labelOf(row)}, line {row.line}
                  </option>
                ))}
              </select>
            </li>
          );
        })}
      </ul>
      {leftovers.length > shown && (
        <button type="button" class="button small" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more ({leftovers.length - shown} left)
        </button>
      )}
    </div>
  );
}
