export { GRADING_SEEDS, firstGradingSeed } from './average';
export type { MarkingCache } from './cache';
export { checkAttempt, unsetAttempt } from './check-attempt';
export { EDITIONS } from './editions';
export { replyTo } from './replies';
export { hashesOf, versionOf } from './versions';
