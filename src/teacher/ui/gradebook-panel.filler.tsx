import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { download } from '../../kit/download';
import { counted } from '../../kit/format';
import { Icon } from '../../kit/widgets/icon';
import { fillableColumns, ourColumns } from '../../lms/gradebook/columns';
import { fillGradebook, overwrites } from '../../lms/gradebook/fill';
import { formulaWarning, type Gradebook, type Identity, type StudentRow } from '../../lms/gradebook/gradebook';
import { matchGrades } from '../../lms/gradebook/match';
import { maximumIn, scoreText } from '../../lms/gradebook/numbers';
import { ChoiceFields, type Choices } from './gradebook-panel.choices';
import type { Filling } from './gradebook-panel.filling';
import { Leftovers } from './gradebook-panel.leftovers';
import { Preview } from './gradebook-panel.preview';

export interface PanelGrade {
  name: string;
  id: string;
  email?: string;
  score: number;
}

export interface ScoredStudent extends Identity {
  score: number;
}

interface FillerProps {
  filling: Filling;
  grades: PanelGrade[];
  outOf: number;
  onChange: (filling: Filling) => void;
}

/** What keeps the obvious column from being the default. */
function columnAdvice(gradebook: Gradebook): string {
  const ours = ourColumns(gradebook).map((column) => gradebook.columns[column]);
  const fillable = ours.filter(({ obstacle }) => !obstacle);
  if (fillable.length > 1) return `The names of ${fillable.length} columns hold "Shopfloor". Choose the one to fill.`;
  if (ours.length > 0 && fillable.length === 0) return `"${ours[0].name}" cannot take grades. ${ours[0].obstacle}`;
  if (fillableColumns(gradebook).length > 0) return 'Choose the column to fill.';
  return 'This export has no column for grades. Add a grade item in the LMS, and export again.';
}

export function GradebookFiller({ filling, grades, outOf, onChange }: FillerProps): JSX.Element {
  const { fileName, gradebook, choices, picks, keeping } = filling;
  const { column, match, mark } = choices;

  const students = useMemo(
    () => grades.map(({ name, id, email = '', score }): ScoredStudent => ({ name, id, username: '', email, score })),
    [grades],
  );
  const automatic = useMemo(() => matchGrades(gradebook, students, { column: match }), [gradebook, students, match]);
  const matching = useMemo(() => {
    const byHand = new Map<ScoredStudent, StudentRow>();
    for (const { grade } of automatic.leftovers) {
      const row = picks.get(grade.id);
      // A later hand-in may have claimed the row by its id.
      if (row && automatic.ungraded.includes(row)) byHand.set(grade, row);
    }
    return matchGrades(gradebook, students, { column: match, byHand });
  }, [gradebook, students, match, automatic, picks]);
  const formulas = useMemo(() => formulaWarning(gradebook), [gradebook]);

  const maximum = maximumIn(choices.maximum);
  const scale = maximum && outOf > 0 ? maximum / outOf : 1;
  const offered = matching.pairs.map(({ grade, row }) => ({ row, score: scoreText(grade.score * scale) }));
  const replacing = column === undefined ? [] : offered.filter((entry) => overwrites(entry, column));
  const entries = keeping && column !== undefined ? offered.filter((entry) => !overwrites(entry, column)) : offered;
  const ready = column !== undefined && !Number.isNaN(maximum) && entries.length > 0;

  const change = (some: Partial<Filling>): void => onChange({ ...filling, ...some });
  const choose = (next: Choices): void => change({ choices: next, picks: next.match === match ? picks : new Map() });
  const save = (): void => {
    if (!ready) return;
    const name = fileName.replace(/(\.\w+)?$/, '-filled$1');
    download(name, fillGradebook(gradebook, column, entries, mark), 'application/octet-stream');
  };

  return (
    <>
      <ChoiceFields gradebook={gradebook} choices={choices} outOf={outOf} onChange={choose} />
      {column === undefined ? (
        <p class="gradebook-note" role="status">
          <Icon name="info" /> {columnAdvice(gradebook)}
        </p>
      ) : (
        <>
          <Leftovers
            automatic={automatic}
            matching={matching}
            picks={picks}
            onPicks={(next) => change({ picks: next })}
          />
          <Preview
            gradebook={gradebook}
            column={column}
            entries={entries}
            kept={keeping ? replacing : []}
            mark={mark}
          />
          {formulas && (
            <p class="gradebook-note">
              <Icon name="warning" /> {formulas}
            </p>
          )}
          <div class="gradebook-foot">
            <p role="status">
              <strong>
                {entries.length} of {counted(gradebook.students.length, 'student')} filled.
              </strong>
              {matching.leftovers.length > 0 && ` ${counted(matching.leftovers.length, 'grade')} not matched.`}
              {!keeping && replacing.length > 0 && ` ${counted(replacing.length, 'earlier grade')} replaced.`}
            </p>
            {replacing.length > 0 && (
              <label>
                <input type="checkbox" checked={keeping} onChange={() => change({ keeping: !keeping })} /> Keep earlier
                grades
              </label>
            )}
            <button type="button" class="button primary" disabled={!ready} onClick={save}>
              <Icon name="download" /> Download the filled gradebook
            </button>
          </div>
        </>
      )}
    </>
  );
}
