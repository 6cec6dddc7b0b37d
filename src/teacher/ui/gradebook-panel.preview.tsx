import type { JSX } from 'preact';
import { Icon, type IconName } from '../../kit/widgets/icon';
import { gradeIn, overwrites, type Entry } from '../../lms/gradebook/fill';
import { labelOf, type Gradebook } from '../../lms/gradebook/gradebook';
import type { DecimalMark } from '../../lms/gradebook/numbers';

/** In the order shown: what needs a look comes first. */
const CHANGES = {
  replaced: { text: 'Replaced', icon: 'warning' },
  kept: { text: 'Earlier grade kept', icon: 'lock' },
  untouched: { text: 'No grade: left as it was', icon: 'minus' },
  filled: { text: 'Filled', icon: 'check' },
} satisfies Record<string, { text: string; icon: IconName }>;

interface PreviewProps {
  gradebook: Gradebook;
  column: number;
  entries: Entry[];
  /** Not written, so as to keep the grade that is there. */
  kept: Entry[];
  mark: DecimalMark;
}

export function Preview({ gradebook, column, entries, kept, mark }: PreviewProps): JSX.Element {
  const written = new Map(entries.map((entry) => [entry.row, entry]));
  const spared = new Set(kept.map(({ row }) => row));
  const order = Object.keys(CHANGES);
  const lines = gradebook.students
    .map((row) => {
      const entry = written.get(row);
      const before = gradeIn(row, column) ?? '';
      if (!entry) return { row, before, after: before, change: spared.has(row) ? 'kept' : 'untouched' } as const;
      const change = overwrites(entry, column) ? 'replaced' : 'filled';
      return { row, before, after: entry.score.replace('.', mark), change } as const;
    })
    .sort((one, other) => order.indexOf(one.change) - order.indexOf(other.change));

  return (
    <div class="gradebook-preview" role="region" aria-label="Preview of the filled column" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Student in the export</th>
            <th scope="col" class="gradebook-number">
              Before
            </th>
            <th scope="col" class="gradebook-number">
              After
            </th>
            <th scope="col">Change</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ row, before, after, change }) => (
            <tr key={row.line} class={`gradebook-${change}`}>
              <th scope="row">{labelOf(row)}</th>
              <td class="gradebook-number">{before}</td>
              <td class="gradebook-number">{after}</td>
              <td>
                <Icon name={CHANGES[change].icon} /> {CHANGES[change].text}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
