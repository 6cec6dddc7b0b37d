import { serveTasks } from '../../../../kit/task-steps';
import { stepsOf, type Job } from './jobs';

serveTasks<Job>(stepsOf);
