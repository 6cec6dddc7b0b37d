export { describePlan } from './describe';
export type { SearchOptions } from './search';
export { solve, type Solution, type TrackRecord } from './solve';
