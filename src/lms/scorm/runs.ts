/** The last entry of `suspend_data`: the runs that the learner began lately, so that another PC knows them as theirs. */
import { hexDigest } from '../../cloud/classes/documents';

/** What is left of `suspend_data` after the most levels has room for these. */
const MOST_RUNS = 20;
const ENTRY = /;runs((?:_[\da-f]{8})+);/;

/** A run that ended in two places has a second id, which is the first with a suffix. */
export function runMark(id: string): string {
  return hexDigest(id.replace(/(-2)+$/, '')).slice(0, 8);
}

/** `marks` has the oldest first. */
export function runsText(marks: string[]): string {
  return marks.length === 0 ? '' : `runs_${marks.slice(-MOST_RUNS).join('_')};`;
}

export function readRuns(suspendData: string): string[] {
  return ENTRY.exec(suspendData)?.[1].split('_').slice(1) ?? [];
}
