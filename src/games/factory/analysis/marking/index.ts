export { GRADING_SEEDS, firstGradingSeed, type MarkingCache } from './average';
export { checkAttempt, unsetAttempt } from './check-attempt';
export { EDITIONS } from './editions';
export { replyTo } from './replies';
export { hashesOf, versionOf } from './versions';
