/** The factory with no screen: all that the command line may use. */
export { planStoppers } from './analysis/plan-warnings';
export { replicate, summarise, type Interval, type Summary } from './analysis/replications';
export { buildPlant } from './model/build-plant';
export { inCampaignOrder, type CampaignFile } from './model/format/campaign';
export { describeFault, type Fault, type Reading } from './model/format/fault';
export type { Level } from './model/format/level-schema';
export { LIMITS } from './model/format/limits';
export { nearestName } from './model/format/nearest-name';
export { TOO_LARGE } from './model/format/parse-json';
export { readLevel, readPlan } from './model/format/read';
export type { Report } from './model/report';
export { RunawayError } from './model/runaway';
export * from './analysis/solver/index';
