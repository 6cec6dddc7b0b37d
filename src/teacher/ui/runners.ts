import { runTask } from '../../kit/run-task';
import type { RunChecks } from './checking/check-class';
import { checkSteps } from './checking/check-task';
import type { RunSorting } from './hand-ins/hand-in-box';
import { sortSteps } from './hand-ins/sort-task';
import TeacherWorker from './worker?worker&inline';

export const runChecks: RunChecks = (task) => runTask({ Worker: TeacherWorker, stepsOf: checkSteps }, task);

export const runSorting: RunSorting = (task) => runTask({ Worker: TeacherWorker, stepsOf: sortSteps }, task);
