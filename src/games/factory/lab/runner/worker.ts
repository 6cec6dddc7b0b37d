import { serveTasks } from '../../../../kit/task-steps';
import { stepsOf, type Task } from './tasks';

serveTasks<Task>(stepsOf);
