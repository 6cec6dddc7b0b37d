export { findProblems as problemsOf } from '../../analysis/problems/find-problems';
export type { Problem } from '../../analysis/problems/problem';
