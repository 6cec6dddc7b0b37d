/** Where the two editions' data models differ. */
import type { Api } from './api';
import type { Standing, Status } from './score';
import type { Edition } from './settings';

export type Values = Record<string, string>;

export interface DataModel {
  /** Starts the names of the elements that both have, such as `credit`. */
  core: string;
  learnerId: string;
  learnerName: string;
  mode: string;
  /** The error for a session that is open already. In 1.2 that cannot be told from one that has ended. */
  alreadyBegun?: string;
  /** `undefined` before the first launch. */
  statusIn(api: Api): Status | undefined;
  status(status: Status): Values;
  score(score: number): Values;
  /** Those that an LMS may refuse with no harm done. */
  extras: (standing: Standing) => Values;
  leaving: Values;
  time: (ms: number) => string;
}

const LONGEST_SECONDS = 9999 * 3600;

function clockOf(ms: number): number[] {
  const seconds = Math.min(Math.max(0, Math.round(ms / 1000)), LONGEST_SECONDS);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

const STATUSES_12 = new Map<string, Status>([
  ['incomplete', 'incomplete'],
  ['completed', 'completed'],
  // Only an LMS with a pass mark of its own says this.
  ['failed', 'completed'],
  ['passed', 'passed'],
]);

export const DATA_MODELS: Record<Edition, DataModel> = {
  '1.2': {
    core: 'cmi.core.',
    learnerId: 'cmi.core.student_id',
    learnerName: 'cmi.core.student_name',
    mode: 'cmi.core.lesson_mode',
    statusIn: (api) => STATUSES_12.get(api.get('cmi.core.lesson_status')),
    status: (status) => ({ 'cmi.core.lesson_status': status }),
    score: (score) => ({ 'cmi.core.score.raw': `${score}` }),
    extras: ({ score }): Values =>
      score === undefined ? {} : { 'cmi.core.score.min': '0', 'cmi.core.score.max': '100' },
    leaving: {},
    time: (ms) =>
      clockOf(ms)
        .map((part, index) => `${part}`.padStart(index === 0 ? 4 : 2, '0'))
        .join(':'),
  },
  '2004': {
    core: 'cmi.',
    learnerId: 'cmi.learner_id',
    learnerName: 'cmi.learner_name',
    mode: 'cmi.mode',
    alreadyBegun: '103',
    statusIn(api) {
      const completion = api.get('cmi.completion_status');
      if (completion !== 'completed') return completion === 'incomplete' ? completion : undefined;
      return api.get('cmi.success_status') === 'passed' ? 'passed' : completion;
    },
    status: (status) => ({
      'cmi.completion_status': status === 'incomplete' ? status : 'completed',
      ...(status === 'passed' && { 'cmi.success_status': status }),
    }),
    score: (score) => ({ 'cmi.score.raw': `${score}`, 'cmi.score.scaled': `${Number((score / 100).toFixed(4))}` }),
    extras: ({ score, progress }): Values =>
      score === undefined
        ? {}
        : { 'cmi.score.min': '0', 'cmi.score.max': '100', 'cmi.progress_measure': `${Number(progress.toFixed(4))}` },
    leaving: { 'adl.nav.request': 'suspendAll' },
    time(ms) {
      const [hours, minutes, seconds] = clockOf(ms);
      return `PT${hours}H${minutes}M${seconds}S`;
    },
  },
};
