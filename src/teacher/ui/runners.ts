import { runTask } from '../../kit/run-task';
import type { Checkers } from './checking/check-class';
import { checkSteps } from './checking/check-task';
import type { RunSorting } from './hand-ins/hand-in-box';
import { sortSteps } from './hand-ins/sort-task';
import TeacherWorker from './worker?worker&inline';

const MOST_WORKERS = 4;

export const checkers: Checkers = {
  // One core is left for the page.
  count: Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1) || 1),
  run: (task) => runTask({ Worker: TeacherWorker, stepsOf: checkSteps }, task),
};

export const runSorting: RunSorting = (task) => runTask({ Worker: TeacherWorker, stepsOf: sortSteps }, task);
