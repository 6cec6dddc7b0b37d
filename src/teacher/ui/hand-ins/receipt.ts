import type { Sorted } from './sort-task';

/** What came of all that has been given since the teacher last cleared it. Only `skipped` outlasts the page. */
export interface Receipt {
  /** Lots of files still being read. */
  reading: number;
  taken: number;
  /** Those of `taken` that came from a student whose work was here already. */
  repeats: number;
  skipped: Sorted['skipped'];
  warnings: string[];
}

export const BLANK_RECEIPT: Receipt = { reading: 0, taken: 0, repeats: 0, skipped: [], warnings: [] };

export const skippedId = ({ file, why }: Receipt['skipped'][number]): string => `${file} ${why}`;

export function addedTo(was: Receipt, more: Partial<Receipt>): Receipt {
  const { reading, taken, repeats, skipped, warnings } = { ...BLANK_RECEIPT, ...more };
  return {
    reading: was.reading + reading,
    taken: was.taken + taken,
    repeats: was.repeats + repeats,
    skipped: [...new Map([...was.skipped, ...skipped].map((line) => [skippedId(line), line])).values()],
    warnings: [...new Set([...was.warnings, ...warnings])],
  };
}
