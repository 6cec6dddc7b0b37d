export { checkWork, type MarkingCache } from './check-work';
export { gradeRows, gradebookIdentity } from './grade-rows';
export type { LevelTexts } from './levels';
export { mostPoints } from './points';
export { VERDICT_WORDS, deletedRemark, doubtsAbout, fileRemark, remarksOn, twinsRemark } from './remarks';
export { standingsOf, type CheckedWork } from './standings';
export { LIKENESS_WORDS } from './twins';
