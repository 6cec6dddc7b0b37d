import { ourColumns } from '../../lms/gradebook/columns';
import type { Gradebook, StudentRow } from '../../lms/gradebook/gradebook';
import { choicesFor, type Choices } from './gradebook-panel.choices';

/** An export, and all that the teacher has chosen about it. */
export interface Filling {
  fileName: string;
  gradebook: Gradebook;
  choices: Choices;
  /** Matches made by hand. By the student's id, so that one outlasts the arrival of more hand-ins. */
  picks: ReadonlyMap<string, StudentRow>;
  /** Whether grades that are already there stay. */
  keeping: boolean;
}

export function beginFilling(fileName: string, gradebook: Gradebook): Filling {
  const ours = ourColumns(gradebook).filter((column) => !gradebook.columns[column].obstacle);
  const choices = choicesFor(gradebook, ours.length === 1 ? ours[0] : undefined);
  return { fileName, gradebook, choices, picks: new Map(), keeping: false };
}
