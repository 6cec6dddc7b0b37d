/** The factory with no screen: all that the command line may use. */
export { changesBetween } from './analysis/experiments/changes';
export { compareRuns } from './analysis/experiments/comparison';
export {
  curveOf,
  standingOf,
  textbookValue,
  valueName,
  whyNoBest,
  type Curve,
  type CurvePoint,
} from './analysis/experiments/curve';
export { toEnd } from './analysis/experiments/steps';
export { sweepLever } from './analysis/experiments/sweep';
export { rangeProblem, type Range } from './analysis/experiments/sweep-values';
export type { Conditions, Run } from './analysis/experiments/trials';
export { conclusionOf, dollars, points, rate, signed, spanOf, type Format } from './analysis/experiments/verdict';
export { planStoppers } from './analysis/plan-warnings';
export { replicate, summarise, type Interval, type Summary } from './analysis/replications';
export type { Benchmark, TextbookAnswer } from './analysis/textbook/answer';
export { textbookAnswer } from './analysis/textbook/textbook';
export { buildPlant } from './model/build-plant';
export { isOpen, openLevers, withinControls } from './model/controls';
export { inCampaignOrder, type CampaignFile } from './model/format/campaign';
export { describeFault, type Fault, type Reading } from './model/format/fault';
export type { Level } from './model/format/level-schema';
export { LIMITS } from './model/format/limits';
export { nearestName } from './model/format/nearest-name';
export { TOO_LARGE } from './model/format/parse-json';
export type { Plan } from './model/format/plan-schema';
export { readLevel, readPlan } from './model/format/read';
export { leversOf, type Lever } from './model/levers';
export type { Plant } from './model/plant';
export type { Report } from './model/report';
export { RunawayError } from './model/runaway';
export * from './analysis/solver/index';
