import type { Cell } from '../../../kit/csv';
import type { Result } from '../model/records';
import { TRIAL_MS } from '../model/shift';
import { isRight, outcomeOf } from '../model/trial';

const HEADINGS = [
  'trial',
  'room',
  'figure_tracks',
  'surplus_tracks',
  'present',
  'answer',
  'outcome',
  'correct',
  'response_ms',
  'shipped_so_far',
  'timed',
];

export function trialRows({ log, shipped, timed }: Result): Cell[][] {
  const rows = log.map((trial, index): Cell[] => [
    index + 1,
    trial.room + 1,
    trial.size,
    trial.clutter,
    Number(trial.present),
    trial.answer,
    outcomeOf(trial),
    Number(isRight(trial)),
    trial.answer === 'none' ? null : trial.responseMs,
    shipped.filter((at) => at <= (index + 1) * TRIAL_MS).length,
    Number(timed),
  ]);
  return [HEADINGS, ...rows];
}
