import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, figure } from '../../../kit/format';
import { mostPoints } from '../../grading';
import type { Standing } from '../../grading/standing';
import { typedNumber } from '../words';
import type { ClassBook } from './class-book';

const BY_FILE =
  'Their PC does not know of this. It lets them play and hand in, but says that late runs do not count, and closes their written answers. Take any late answers another way, and set the points by hand.';
const IN_CLASS =
  'All their attempts within the limit now count, and so does the latest text of each written answer. They can still play and write, but their PC does not know of this, so tell them. After the due time, their debrief shows the estimates’ working.';

/** One student's extension, and their points set by hand. Both are kept as they are entered. */
export function Exceptions({ book, standing }: { book: ClassBook; standing: Standing }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const { assignment, texts } = book.course;
  const { key, ruling, earned } = standing;
  const most = mostPoints(assignment, texts);
  const text = typed ?? String(ruling.points ?? '');
  const isGrade = (some: string): boolean => typedNumber(some) <= most;
  const invalid = text.trim() !== '' && !isGrade(text);

  function enter(some: string): void {
    setTyped(some);
    book.rule(key, { points: isGrade(some) ? typedNumber(some) : undefined });
  }

  return (
    <section class="teach-card teach-exceptions" aria-label="Exceptions">
      {(!assignment.countLate || ruling.extension) && (
        <label>
          <input
            type="checkbox"
            checked={ruling.extension ?? false}
            onChange={({ currentTarget }) => book.rule(key, { extension: currentTarget.checked })}
          />
          Count this student’s late work
        </label>
      )}
      <label>
        Set the points by hand
        <input
          type="text"
          inputMode="decimal"
          aria-invalid={invalid}
          aria-describedby="teach-by-hand"
          value={text}
          onInput={({ currentTarget }) => enter(currentTarget.value)}
        />
      </label>
      <small id="teach-by-hand" class={invalid ? 'teach-fault' : undefined} aria-live="polite">
        {invalid ? `Give 0 to ${figure(most)}.` : `Left empty, they get the ${counted(earned, 'point')} earned.`}
      </small>
      {ruling.extension && !assignment.countLate && <small>{standing.inClass ? IN_CLASS : BY_FILE}</small>}
    </section>
  );
}
