/** One script for both tasks, since they share most of their code. */
import { serveTasks } from '../../kit/task-steps';
import { checkSteps, type CheckTask } from './checking/check-task';
import { sortSteps, type SortTask } from './hand-ins/sort-task';

serveTasks<CheckTask | SortTask>((task) => ('jobs' in task ? checkSteps(task) : sortSteps(task)));
